import { Creatable } from '../../support/create.ts';
import type { Align, Margin, Placement, Side } from './placement.ts';

/** A `Placement` that is built by Cocos's setters. A widget takes a copy. */
export class LayoutParameter extends Creatable implements Placement {
  align: Align | undefined;
  margin: Margin = 0;

  setMargin(margin: Margin): void {
    this.margin = margin;
  }
}

export class LinearLayoutParameter extends LayoutParameter {
  static readonly LinearGravity = {
    LEFT: 'left',
    TOP: 'top',
    RIGHT: 'right',
    BOTTOM: 'bottom',
    CENTER_VERTICAL: 'center',
    CENTER_HORIZONTAL: 'center',
  } as const;

  setGravity(gravity: Align): void {
    this.align = gravity;
  }
}

export class RelativeLayoutParameter extends LayoutParameter {
  static readonly RelativeAlign = {
    PARENT_TOP_LEFT: 'top-left',
    PARENT_TOP_CENTER_HORIZONTAL: 'top',
    PARENT_TOP_RIGHT: 'top-right',
    PARENT_LEFT_CENTER_VERTICAL: 'left',
    CENTER_IN_PARENT: 'center',
    PARENT_RIGHT_CENTER_VERTICAL: 'right',
    PARENT_LEFT_BOTTOM: 'bottom-left',
    PARENT_BOTTOM_CENTER_HORIZONTAL: 'bottom',
    PARENT_RIGHT_BOTTOM: 'bottom-right',
    LOCATION_ABOVE_LEFTALIGN: 'above left',
    LOCATION_ABOVE_CENTER: 'above center',
    LOCATION_ABOVE_RIGHTALIGN: 'above right',
    LOCATION_LEFT_OF_TOPALIGN: 'left top',
    LOCATION_LEFT_OF_CENTER: 'left center',
    LOCATION_LEFT_OF_BOTTOMALIGN: 'left bottom',
    LOCATION_RIGHT_OF_TOPALIGN: 'right top',
    LOCATION_RIGHT_OF_CENTER: 'right center',
    LOCATION_RIGHT_OF_BOTTOMALIGN: 'right bottom',
    LOCATION_BELOW_LEFTALIGN: 'below left',
    LOCATION_BELOW_CENTER: 'below center',
    LOCATION_BELOW_RIGHTALIGN: 'below right',
  } as const;

  name: string | undefined;
  side: Side | undefined;
  #sibling = '';

  /** Only a `LOCATION_` alignment uses the sibling. */
  get relativeTo(): string | undefined {
    return this.side && this.#sibling;
  }

  setAlign(align: Align | `${Side} ${Align}`): void {
    const [own, side] = align.split(' ').reverse();
    [this.align, this.side] = [own as Align, side as Side | undefined];
  }

  /** What siblings call this widget in `setRelativeToWidgetName`. */
  setRelativeName(name: string): void {
    this.name = name;
  }

  getRelativeName(): string {
    return this.name ?? '';
  }

  setRelativeToWidgetName(name: string): void {
    this.#sibling = name;
  }

  getRelativeToWidgetName(): string {
    return this.#sibling;
  }
}
