import type { DrawItem } from '../graphics/draw-list.ts';
import { RUN_COLOR, RUN_UV } from '../graphics/quad-run.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import type { Mat4, Mat4Like } from '../math/mat4.ts';
import { IDENTITY, identityMatrix, isFlat, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import { reshape } from '../scene/matrices.ts';
import { Node } from '../scene/node.ts';
import { Renderer } from '../scene/renderer.ts';
import type { Row } from '../scene/row.ts';
import {
  A,
  B,
  C,
  D,
  ELABORATE,
  HEIGHT,
  HIDDEN,
  LIFTED,
  OFFSET_X,
  OFFSET_Y,
  SCOPED,
  WIDTH,
} from '../scene/table.ts';
import { packedTint } from '../scene/tint.ts';
import { callVisit } from '../scene/visit.ts';
import { Crowd, paintCrowd } from '../webgl/passes/crowd.ts';
import { MIN_TEXTURES } from '../webgl/shaders.ts';

/** After this many sprites in a row, the rest are worth a draw call of their own. */
const STREAK = 64;
/** Well within what a data texture holds. */
const MAX_CROWD = 2 ** 20;

const world = identityMatrix();

/**
 * Packs a crowd of sprites into one run in world space, which is far less to write and to upload than
 * an item and four vertices each. The list then no longer says which node drew which quad.
 */
export class PackingRenderer extends Renderer {
  /** How many textures a draw call takes. */
  units = MIN_TEXTURES;
  readonly #crowds: Crowd[] = [];
  #crowdsUsed = 0;
  /** The item of the last sprite. While nothing has followed it, the streak and its crowd go on. */
  #last: DrawItem | undefined;
  #streak = 0;
  #crowd: Crowd | null = null;

  override begin(view: RectLike | null, pixelsPerPoint: number): void {
    super.begin(view, pixelsPerPoint);
    while (this.#crowdsUsed > 0) this.#crowds[--this.#crowdsUsed].clear();
    this.#last = undefined;
    this.#crowd = null;
    this.#streak = 0;
  }

  /** A plain sprite in a crowd runs none of the game's code, so it is spared the whole visit. */
  override visitChildren(
    parent: Row,
    children: readonly Row[],
    from: number,
    to: number,
    transform: Mat4,
    updated: boolean,
  ): void {
    const { m } = transform;
    const flat = from < to && isFlat(m);
    for (let i = from; i < to; i++) {
      const row = children[i];
      if (row.parent !== parent) continue;
      const crowd = flat ? this.#openCrowd() : null;
      if (crowd && isPlainSprite(row)) pack(crowd, row, placeIn(m, row), this.view);
      else callVisit(row, this, transform, updated);
    }
  }

  override drawOwnFrame(row: Row, transform: Mat4Like): void {
    if (row.frame!.mesh || row.has(LIFTED) || !isFlat(transform.m)) {
      return super.drawOwnFrame(row, transform);
    }
    let crowd = this.#openCrowd();
    if (!crowd) {
      this.#streak = this.lastItem === this.#last ? this.#streak + 1 : 0;
      crowd = this.#crowd = this.#streak < STREAK ? null : this.#submitCrowd();
    }
    if (crowd) pack(crowd, row, transform.m, this.view);
    else super.drawOwnFrame(row, transform);
    this.#last = this.lastItem;
  }

  #openCrowd(): Crowd | null {
    const crowd = this.#crowd;
    return crowd && this.lastItem === this.#last && crowd.count < MAX_CROWD ? crowd : null;
  }

  #submitCrowd(): Crowd {
    const index = this.#crowdsUsed++;
    if (this.#crowds[index]?.batches.units !== this.units)
      this.#crowds[index] = new Crowd(this.units);
    const { row } = this;
    this.row = null;
    const item = this.submit('raw', IDENTITY);
    this.row = row;
    item.raw = null;
    item.pass = paintCrowd;
    return (item.run = this.#crowds[index]);
  }
}

function isPlainSprite(row: Row): boolean {
  const { frame, node } = row;
  return (
    frame !== null &&
    !frame.mesh &&
    row.children === null &&
    !row.has(HIDDEN | ELABORATE | SCOPED | LIFTED) &&
    node.visit === Node.prototype.visit &&
    node.draw === Node.prototype.draw
  );
}

/** The flat part of a row's world matrix. The result is reused. */
function placeIn(parent: ReadonlyMatrix, row: Row): ReadonlyMatrix {
  reshape(row);
  const { 0: xx, 1: xy, 4: yx, 5: yy } = parent;
  const a = row.get(A);
  const b = row.get(B);
  const c = row.get(C);
  const d = row.get(D);
  const x = row.x + row.get(OFFSET_X);
  const y = row.y + row.get(OFFSET_Y);
  world[0] = xx * a + yx * b;
  world[1] = xy * a + yy * b;
  world[4] = xx * c + yx * d;
  world[5] = xy * c + yy * d;
  world[12] = xx * x + yx * y + parent[12];
  world[13] = xy * x + yy * y + parent[13];
  return world;
}

/** Adds a row's frame to a crowd, if it touches the view. */
function pack(crowd: Crowd, row: Row, m: ReadonlyMatrix, view: RectLike | null): void {
  const { box, uv, rotated, texture } = row.frame!;
  const width = row.get(WIDTH);
  const height = row.get(HEIGHT);
  const left = (row.has(FLIP_X) ? 1 - box.x : box.x) * width;
  const bottom = (row.has(FLIP_Y) ? 1 - box.y : box.y) * height;
  const across = (row.has(FLIP_X) ? -width : width) * box.width;
  const up = (row.has(FLIP_Y) ? -height : height) * box.height;
  const a = m[0] * across;
  const b = m[1] * across;
  const c = m[4] * up;
  const d = m[5] * up;
  const x = m[0] * left + m[4] * bottom + m[12];
  const y = m[1] * left + m[5] * bottom + m[13];
  if (view && !(overlaps(x - view.x, a, c, view.width) && overlaps(y - view.y, b, d, view.height)))
    return;

  const at = crowd.append(texture, row.material);
  const { floats, words } = crowd;
  // A rotated frame is stored a quarter turn clockwise, so turn the square back.
  floats[at] = rotated ? c : a;
  floats[at + 1] = rotated ? d : b;
  floats[at + 2] = rotated ? -a : c;
  floats[at + 3] = rotated ? -b : d;
  floats[at + 4] = rotated ? x + a : x;
  floats[at + 5] = rotated ? y + b : y;
  words[at + RUN_COLOR] = packedTint(row);
  floats[at + RUN_UV] = uv.x;
  floats[at + RUN_UV + 1] = uv.y;
  floats[at + RUN_UV + 2] = uv.width;
  floats[at + RUN_UV + 3] = uv.height;
}

/** Along one axis, whether a quad's corner and two sides reach into the range from 0 to `length`. */
function overlaps(corner: number, across: number, up: number, length: number): boolean {
  return Math.abs(2 * corner + across + up - length) <= length + Math.abs(across) + Math.abs(up);
}
