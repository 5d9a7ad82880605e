import { Rect, type RectLike } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { finite } from '../support/checks.ts';
import { Creatable } from '../support/create.ts';
import type { MeshData } from './geometry-data.ts';
import * as internal from './internal.ts';
import type { Material } from './material.ts';
import { Texture2D, WHITE_TEXTURE } from './texture.ts';

/** A named part of a picture, such as a hit box. Points from the untrimmed picture's bottom left. */
export interface FrameSlice {
  readonly rect: Rect;
  readonly pivot: Vec2 | null;
  readonly userInfo: Readonly<Record<string, unknown>> | null;
}

/** What a `PolygonInfo` is to a frame. */
export interface FrameOutline {
  toMesh(texture: Texture2D, size: SizeLike): FrameMesh;
}

export interface FrameMesh extends MeshData {
  /** @internal Has a slot of a `QuadTable` show it. @returns False if there is no room. */
  showAt(table: object, slot: number, material: Material, flips: number): boolean;
}

export interface SpriteFrameExtras {
  name?: string;
  /** The anchor that a sprite takes on with this frame. */
  anchor?: Point;
  polygon?: FrameOutline;
  /** The part that a nine-slice stretches, from the top left of the untrimmed picture. */
  capInsets?: RectLike;
  slices?: ReadonlyMap<string, FrameSlice>;
}

/** One picture inside a texture. Immutable, so any number of sprites and directors can share it. */
export class SpriteFrame extends Creatable {
  readonly name: string;
  readonly texture: Texture2D;
  readonly rect: Rect;
  readonly rotated: boolean;
  readonly offset: Vec2;
  readonly originalSize: Size;
  readonly anchor: Vec2 | null;
  readonly capInsets: Rect | null;
  readonly slices: ReadonlyMap<string, FrameSlice> | null;
  /** @internal Where the kept pixels lie in the untrimmed picture, as fractions of its size, y up. */
  readonly [internal.box]: Rect;
  /** @internal Whether `box` reaches outside that picture. */
  readonly [internal.overflows]: boolean;
  /** @internal The texels covered, as fractions of the texture, y down. */
  readonly [internal.uv]: Rect;
  /** @internal */
  readonly [internal.polygon]: FrameOutline | undefined;
  /** @internal The polygon, in the same units as `box`. */
  readonly [internal.mesh]: FrameMesh | null;

  /**
   * @param rect Points from the texture's top left. Its size is the upright one, also when rotated.
   * @param rotated The picture is stored a quarter turn clockwise.
   * @param offset From the centre of the untrimmed picture to the centre of `rect`, y up.
   * @param originalSize The size before trimming.
   */
  constructor(
    texture: Texture2D,
    rect: RectLike = new Rect(0, 0, texture.width, texture.height),
    rotated = false,
    offset: Point = Vec2.ZERO,
    originalSize: SizeLike = rect,
    { name = '', anchor, polygon, capInsets, slices }: SpriteFrameExtras = {},
  ) {
    super();
    if (!(texture instanceof Texture2D)) throw new TypeError('SpriteFrame: expected a Texture2D.');
    const { x, y, width, height } = rect;
    const { width: fullWidth, height: fullHeight } = originalSize;
    for (const value of [x, y, width, height, offset.x, offset.y, fullWidth, fullHeight]) {
      finite('SpriteFrame', value);
    }
    this.name = name;
    this.texture = texture;
    this.rect = Rect.from(rect);
    this.rotated = rotated;
    this.offset = Vec2.from(offset);
    this.originalSize = Size.from(originalSize);
    this.anchor = anchor ? Vec2.from(anchor) : null;
    this.capInsets = capInsets ? Rect.from(capInsets) : null;
    this.slices = slices ?? null;
    const box = new Rect(
      ((fullWidth - width) / 2 + offset.x) / fullWidth || 0,
      ((fullHeight - height) / 2 + offset.y) / fullHeight || 0,
      width / fullWidth || 0,
      height / fullHeight || 0,
    );
    this[internal.box] = box;
    this[internal.overflows] =
      box.x < 0 || box.y < 0 || box.getMaxX() > 1.001 || box.getMaxY() > 1.001;
    this[internal.uv] = new Rect(
      x / texture.width,
      y / texture.height,
      (rotated ? height : width) / texture.width,
      (rotated ? width : height) / texture.height,
    );
    this[internal.polygon] = polygon;
    this[internal.mesh] = polygon?.toMesh(texture, originalSize) ?? null;
  }

  getTexture(): Texture2D {
    return this.texture;
  }

  getRect(): Rect {
    return this.rect;
  }

  isRotated(): boolean {
    return this.rotated;
  }

  getOffset(): Vec2 {
    return this.offset;
  }

  getOriginalSize(): Size {
    return this.originalSize;
  }
}

const wholeFrames = new WeakMap<Texture2D, SpriteFrame>();

/** The frame that shows all of a texture. */
export function wholeFrameOf(texture: Texture2D): SpriteFrame {
  let frame = wholeFrames.get(texture);
  if (!frame) wholeFrames.set(texture, (frame = new SpriteFrame(texture)));
  return frame;
}

export const WHITE_FRAME = /* @__PURE__ */ wholeFrameOf(WHITE_TEXTURE);
