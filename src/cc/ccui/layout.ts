import * as copra from '../../index.ts';
import { resize } from './geometry.ts';
import { PanelMembers } from './panel.ts';
import * as panel from './panel.ts';
import { faceOf } from './pictures.ts';
import { defineWidget, widgetClass } from './widget.ts';

export type Kept = Pick<
  copra.Layout,
  'isClippingEnabled' | 'requestDoLayout' | 'forceDoLayout' | 'doLayout'
>;

/** Unlike in copra, its children do not fade or tint with it until it is told to cascade. */
export class Layout extends widgetClass<PanelMembers, Kept>(copra.Layout, PanelMembers) {
  // The types are copra's names. `setLayoutType` takes the old numbers too.
  static readonly ABSOLUTE = 'absolute';
  static readonly LINEAR_VERTICAL = 'vertical';
  static readonly LINEAR_HORIZONTAL = 'horizontal';
  static readonly RELATIVE = 'relative';
  static readonly BG_COLOR_NONE = panel.BG_COLOR_NONE;
  static readonly BG_COLOR_SOLID = panel.BG_COLOR_SOLID;
  static readonly BG_COLOR_GRADIENT = panel.BG_COLOR_GRADIENT;
  static readonly CLIPPING_STENCIL = 0;
  static readonly CLIPPING_SCISSOR = 1;

  static {
    defineWidget(this);
  }

  readonly #face = faceOf(this);

  override ctor(..._args: unknown[]): void {
    super.ctor();
    this.cascadeColor = this.cascadeOpacity = false;
  }

  override setLayoutType(type: copra.LayoutType | number): void {
    super.setLayoutType(type);
    resize(this);
  }

  override setOpacity(opacity: number): void {
    super.setOpacity(opacity);
    this.#tintBackground();
  }

  override setColor(tint: copra.Rgb): void {
    super.setColor(tint);
    this.#tintBackground();
  }

  override setCascadeOpacityEnabled(enabled: boolean): void {
    super.setCascadeOpacityEnabled(enabled);
    this.#tintBackground();
  }

  override setCascadeColorEnabled(enabled: boolean): void {
    super.setCascadeColorEnabled(enabled);
    this.#tintBackground();
  }

  #tintBackground(): void {
    this.#face.setOpacity(this.isCascadeOpacityEnabled() ? 255 : this.getOpacity());
    this.#face.setColor(this.isCascadeColorEnabled() ? copra.Color3B.WHITE : this.getColor());
  }
}

function boxOf(type: copra.LayoutType): new () => Layout & { ctor(size?: copra.SizeLike): void } {
  return class extends Layout {
    static {
      defineWidget(this);
    }

    override ctor(size?: copra.SizeLike): void {
      super.ctor();
      this.setLayoutType(type);
      this.initWithSize(size);
    }

    initWithSize(size?: copra.SizeLike): boolean {
      if (size) this.setContentSize(size);
      return true;
    }
  };
}

export const HBox = boxOf('horizontal');
export const VBox = boxOf('vertical');
export const RelativeBox = boxOf('relative');
