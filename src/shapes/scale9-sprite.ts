import { Mesh } from '../graphics/mesh.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Mat4 } from '../math/mat4.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import { clamp } from '../math/scalar.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { HEIGHT, WIDTH } from '../scene/table.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { nonNegative } from '../support/checks.ts';
import { checkedRect } from './arguments.ts';
import { Cuts, fillLattice, moveLattice } from './pictures/lattice.ts';
import { joinCrowd } from './pictures/panel-crowd.ts';
import { StretchedSprite } from './pictures/stretched-sprite.ts';

/** Pixels of the untrimmed picture that keep their size, at each edge. */
interface Insets {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

const across = /* @__PURE__ */ new Cuts();
const up = /* @__PURE__ */ new Cuts();
const box = { x: 0, y: 0, width: 0, height: 0 };

/** A picture that stretches to its content size in the middle only: its corners keep their size. */
export class Scale9Sprite extends StretchedSprite {
  static override createWithSpriteFrame(frame: SpriteFrame, capInsets?: RectLike): Scale9Sprite {
    return this.create(frame, capInsets);
  }

  static override createWithSpriteFrameName(name: string, capInsets?: RectLike): Scale9Sprite {
    return this.create(name, capInsets);
  }

  #mesh: Mesh | null = null;
  /** Null cuts the picture in thirds. */
  #insets: Insets | null = null;
  #enabled = true;
  // What the mesh was made for.
  #frame: SpriteFrame | null = null;
  #width = NaN;
  #height = NaN;
  #flips = 0;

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
   * @param middle The part that stretches both ways, in pixels from the top left of the untrimmed
   * picture. `Rect.ZERO` takes the middle third.
   */
  setCapInsets(middle: RectLike): void {
    this.#setInsets(insetsOf(middle, rowOf(this).frame));
  }

  getCapInsets(): Rect {
    const { left, right, bottom, top } = this.#getInsets();
    const { width, height } = this.getOriginalSize();
    return new Rect(left, top, width - left - right, height - top - bottom);
  }

  setInsetLeft(pixels: number): void {
    this.#setInset('setInsetLeft', 'left', pixels);
  }

  getInsetLeft(): number {
    return this.#getInsets().left;
  }

  setInsetRight(pixels: number): void {
    this.#setInset('setInsetRight', 'right', pixels);
  }

  getInsetRight(): number {
    return this.#getInsets().right;
  }

  setInsetBottom(pixels: number): void {
    this.#setInset('setInsetBottom', 'bottom', pixels);
  }

  getInsetBottom(): number {
    return this.#getInsets().bottom;
  }

  setInsetTop(pixels: number): void {
    this.#setInset('setInsetTop', 'top', pixels);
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
  }

  isScale9Enabled(): boolean {
    return this.#enabled;
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    const row = rowOf(this);
    const { frame } = row;
    if (!frame) return;
    if (!this.#enabled) return renderer.drawOwnFrame(row, transform);
    box.width = Math.max(0, row.get(WIDTH));
    box.height = Math.max(0, row.get(HEIGHT));
    if (!renderer.isInView(transform, box)) return;
    const flips = row.table.flags[row.slot] & (FLIP_X | FLIP_Y);
    const follows = renderer.lastItem?.owner instanceof Scale9Sprite;
    const crowd = joinCrowd(renderer, row, transform.m, follows);
    if (crowd) {
      this.#cut(frame, flips);
      return crowd.addPanel(row, across, up, transform.m);
    }
    const resized = box.width !== this.#width || box.height !== this.#height;
    if (resized || frame !== this.#frame || flips !== this.#flips) {
      this.#width = box.width;
      this.#height = box.height;
      this.#flips = flips;
      this.#cut(frame, flips);
      if (frame === this.#frame) moveLattice(this.#mesh!, across, up);
      else fillLattice((this.#mesh ??= new Mesh()), (this.#frame = frame), across, up);
    }
    renderer.drawTriangles(this.#mesh!.seal(), transform);
  }

  #cut({ originalSize, box: kept }: SpriteFrame, flips: number): void {
    const insets = this.#insets;
    const { width, height } = originalSize;
    slice(across, box.width, width, insets?.left, insets?.right, kept.x, kept.x + kept.width);
    slice(up, box.height, height, insets?.bottom, insets?.top, kept.y, kept.y + kept.height);
    if (flips & FLIP_X) across.mirror(box.width);
    if (flips & FLIP_Y) up.mirror(box.height);
  }

  #getInsets(): Insets {
    const { width, height } = this.getOriginalSize();
    return (
      this.#insets ?? { left: width / 3, right: width / 3, bottom: height / 3, top: height / 3 }
    );
  }

  #setInset(call: string, edge: keyof Insets, pixels: number): void {
    this.#setInsets({ ...this.#getInsets(), [edge]: nonNegative(call, 'the inset', pixels) });
  }

  #setInsets(insets: Insets | null): void {
    this.#insets = insets;
    this.#frame = null;
  }
}

function insetsOf(middle: RectLike, frame: SpriteFrame | null): Insets | null {
  const rect = checkedRect('setCapInsets', middle);
  if (rect.equals(Rect.ZERO)) return null;
  const { width, height } = frame?.originalSize ?? Size.ZERO;
  const [left, right, bottom, top] = [
    rect.x,
    width - rect.getMaxX(),
    height - rect.getMaxY(),
    rect.y,
  ];
  if (Math.min(left, right, bottom, top) > -1e-6) return { left, right, bottom, top };
  throw new RangeError(
    `setCapInsets: ${rect.width} × ${rect.height} at (${left}, ${top}) is not inside the picture, ` +
      `which is ${width} × ${height}. Give the part that stretches, from the picture's top left.`,
  );
}

/**
 * Cuts one axis of a picture `natural` pixels long, to fill `size` points. Caps shrink together
 * where they do not fit. No cut lies outside the fractions `keptFrom` to `keptTo` that trimming left.
 */
function slice(
  cuts: Cuts,
  size: number,
  natural: number,
  start = natural / 3,
  end = natural / 3,
  keptFrom: number,
  keptTo: number,
): void {
  const { places, sources } = cuts;
  const fit = start + end > natural ? natural / (start + end) : 1;
  const caps = (start + end) * fit;
  const low = (start * fit) / natural;
  const high = Math.max(low, 1 - (end * fit) / natural);
  const capScale = caps > size ? (natural * size) / caps : natural;
  const middle = Math.max(0, size - caps);
  cuts.count = 4;
  for (let i = 0; i < 4; i++) {
    const source = clamp(i === 0 ? 0 : i === 1 ? low : i === 2 ? high : 1, keptFrom, keptTo);
    sources[i] = source;
    // A middle of no width has one source at both of its ends.
    if (source < low || (source === low && i < 2)) places[i] = source * capScale;
    else if (source >= high) places[i] = size - (1 - source) * capScale;
    else places[i] = low * capScale + (middle * (source - low)) / (high - low);
  }
}
