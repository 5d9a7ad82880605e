import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { toAmount, toColor } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { adopt, Node } from '../nodes/node.ts';
import { type Sprite, spriteClass } from '../nodes/sprite.ts';

const surface = copra.RenderTexture.prototype;
const Surface = spriteClass(copra.RenderTexture);

export const IMAGE_FORMAT_JPEG = 0;
export const IMAGE_FORMAT_PNG = 1;

/** As in the old engine, this is a node with a sprite centred on its origin. That sprite is copra's render texture. */
export class RenderTexture extends Node {
  static {
    defineProperties(this, { sprite: 'Sprite', autoDraw: 'AutoDraw', clearColorVal: 'ClearColor' });
  }

  declare readonly sprite: Sprite;
  clearFlags = 0;
  #sprite: Sprite | null = null;
  #clearColor = color(0, 0, 0, 0);
  #isAutoDraw = false;

  override ctor(width?: number, height?: number): void {
    if (width !== undefined) this.initWithWidthAndHeight(width, height!);
  }

  initWithWidthAndHeight(width: number, height: number): boolean {
    const [wide, high] = [width, height].map((side) =>
      Math.max(toAmount(side, 'RenderTexture'), 1),
    );
    this.removeChild(this.#sprite);
    this.#sprite = adopt(new copra.RenderTexture(wide, high), Surface);
    this.addChild(this.#sprite);
    this.setContentSize(wide, high);
    return true;
  }

  getSprite(): Sprite | null {
    return this.#sprite;
  }

  /** What `visit` is called on from now until `end` is drawn into the texture. */
  begin(): void {
    leniently(() => surface.begin.call(this.#sprite));
  }

  /** Channels run 0-255. */
  beginWithClear(r: number, g: number, b: number, a: number): void {
    this.clear(r, g, b, a);
    this.begin();
  }

  end(): void {
    leniently(() => surface.end.call(this.#sprite));
  }

  clear(r = 0, g = 0, b = 0, a = 0): void {
    leniently(() => surface.clear.call(this.#sprite, r / 255, g / 255, b / 255, a / 255));
  }

  getClearColor(): Color {
    return color(this.#clearColor);
  }

  setClearColor(fill: copra.Rgba): void {
    this.#clearColor = toColor(fill, 'setClearColor');
  }

  getClearFlags(): number {
    return this.clearFlags;
  }

  setClearFlags(flags: number): void {
    this.clearFlags = flags;
  }

  isAutoDraw(): boolean {
    return this.#isAutoDraw;
  }

  /** Has its children drawn into the texture every frame, and not to the screen. */
  setAutoDraw(enabled: boolean): void {
    this.#isAutoDraw = enabled;
    surface.setAutoDraw.call(this.#sprite, Boolean(enabled));
    surface.setClearColor.call(this.#sprite, this.clearFlags ? this.#clearColor : null);
    const [from, to] = enabled ? [this, this.#sprite!] : [this.#sprite!, this];
    for (const child of from.getChildren().filter((each) => each !== this.#sprite)) {
      from.removeChild(child, false);
      to.addChild(child);
    }
  }

  override addChild(child: copra.Node, z?: number | null, tag?: number | string | null): void {
    if (this.#isAutoDraw && child !== this.#sprite) this.#sprite!.addChild(child, z, tag);
    else super.addChild(child, z, tag);
  }

  /** Offers the picture to the player as a download. */
  saveToFile(name: string): void {
    void surface.saveToFile.call(this.#sprite, name);
  }
}
