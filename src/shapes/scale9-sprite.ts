import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import type { Geometry } from '../scene/geometry.ts';
import { rowOf } from '../scene/node.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { nonNegative } from '../support/checks.ts';
import { checkedRect } from './arguments.ts';
import { fillSlices, type Insets } from './pictures/slicing.ts';
import { StretchedSprite } from './pictures/stretched-sprite.ts';

/**
 * A picture that stretches to its content size in the middle only: its corners keep their size.
 * Corners that do not fit shrink together. As in a `TilingSprite`, a `ProgressTimer` and a
 * `MeshNode`, a polygon frame is used as its rectangle, so pack such frames without overlap.
 */
export class Scale9Sprite extends StretchedSprite {
  static override createWithSpriteFrame(frame: SpriteFrame, capInsets?: RectLike): Scale9Sprite {
    return this.create(frame, capInsets);
  }

  static override createWithSpriteFrameName(name: string, capInsets?: RectLike): Scale9Sprite {
    return this.create(name, capInsets);
  }

  /** Null takes the frame's own, or else cuts the picture in thirds. */
  #insets: Insets | null = null;
  #enabled = true;

  /**
   * Takes a picture and its cap insets; or a picture, a part of its texture, and that part's cap insets.
   * @param capInsets See `setCapInsets`.
   */
  constructor(picture?: Picture, capInsets?: RectLike, capInsetsOfPart?: RectLike) {
    super(picture, capInsetsOfPart && capInsets?.width ? capInsets : undefined);
    const middle = capInsetsOfPart ?? capInsets;
    if (middle) this.#insets = insetsOf(middle, rowOf(this).frame);
  }

  /** @param capInsets By default the insets stay as they are. */
  override setSpriteFrame(picture: Picture, capInsets?: RectLike): void {
    const frame = frameOf(picture);
    if (capInsets) this.#setInsets(insetsOf(capInsets, frame));
    super.setSpriteFrame(frame);
  }

  /**
   * @param middle The part that stretches both ways, in points from the top left of the untrimmed
   * picture. `Rect.ZERO` takes the borders from the frame's atlas, or else the middle third.
   */
  setCapInsets(middle: RectLike): void {
    this.#setInsets(insetsOf(middle, rowOf(this).frame));
  }

  getCapInsets(): Rect {
    const { left, right, bottom, top } = this.#getInsets();
    const { width, height } = this.getOriginalSize();
    return new Rect(left, top, width - left - right, height - top - bottom);
  }

  setInsetLeft(points: number): void {
    this.#setInset('setInsetLeft', 'left', points);
  }

  getInsetLeft(): number {
    return this.#getInsets().left;
  }

  setInsetRight(points: number): void {
    this.#setInset('setInsetRight', 'right', points);
  }

  getInsetRight(): number {
    return this.#getInsets().right;
  }

  setInsetBottom(points: number): void {
    this.#setInset('setInsetBottom', 'bottom', points);
  }

  getInsetBottom(): number {
    return this.#getInsets().bottom;
  }

  setInsetTop(points: number): void {
    this.#setInset('setInsetTop', 'top', points);
  }

  getInsetTop(): number {
    return this.#getInsets().top;
  }

  /** The same as `setContentSize`. */
  setPreferredSize(size: SizeLike): void {
    this.setContentSize(size);
  }

  getPreferredSize(): Size {
    return this.getContentSize();
  }

  getOriginalSize(): Size {
    return rowOf(this).frame?.originalSize ?? Size.ZERO;
  }

  /** Off, it stretches evenly, as a plain sprite does. */
  setScale9Enabled(enabled: boolean): void {
    this.#enabled = enabled;
    this.invalidateDraw();
  }

  isScale9Enabled(): boolean {
    return this.#enabled;
  }

  override buildDraw(geometry: Geometry): void {
    const row = rowOf(this);
    if (!row.frame || !this.#enabled) return super.buildDraw(geometry);
    fillSlices(geometry.quads(row.frame.texture), row, this.#getInsets());
  }

  #getInsets(): Insets {
    if (this.#insets) return this.#insets;
    const { frame } = rowOf(this);
    const { width, height } = this.getOriginalSize();
    const insets = frame?.capInsets && insetsOf(frame.capInsets, frame);
    return insets ?? { left: width / 3, right: width / 3, bottom: height / 3, top: height / 3 };
  }

  #setInset(call: string, edge: keyof Insets, points: number): void {
    this.#setInsets({ ...this.#getInsets(), [edge]: nonNegative(call, 'the inset', points) });
  }

  #setInsets(insets: Insets | null): void {
    this.#insets = insets;
    this.invalidateDraw();
  }
}

function insetsOf(middle: RectLike, frame: SpriteFrame | null): Insets | null {
  const rect = checkedRect('setCapInsets', middle);
  if (rect.equals(Rect.ZERO)) return null;
  const { width, height } = frame?.originalSize ?? Size.ZERO;
  const { x: left, y: top } = rect;
  const right = width - rect.getMaxX();
  const bottom = height - rect.getMaxY();
  if (Math.min(left, right, bottom, top) > -1e-6) return { left, right, bottom, top };
  throw new RangeError(
    `setCapInsets: ${rect.width} × ${rect.height} at (${left}, ${top}) is not inside the picture, ` +
      `which is ${width} × ${height}. Give the part that stretches, from the picture's top left.`,
  );
}
