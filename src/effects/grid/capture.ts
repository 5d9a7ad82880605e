/** Takes the picture of a subtree, and shows it on a grid. */
import type { ItemList } from '../../graphics/draw-list.ts';
import { Mesh } from '../../geometry/mesh.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import { Bounds } from '../../math/bounds.ts';
import { WHITE } from '../../math/color.ts';
import { Mat4, writable } from '../../math/mat4.ts';
import { copyMatrix, IDENTITY, identityMatrix, isFlat } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { clamp } from '../../math/scalar.ts';
import type { SizeLike } from '../../math/size.ts';
import { mapUnitSquare, type Renderer } from '../../scene/renderer.ts';
import * as internal from '../../support/internal.ts';
import { plainShader } from '../../webgl/shading.ts';
import {
  beginOffscreen,
  beginScreenSpace,
  endedOffscreen,
  keepNear,
  releaseOffscreen,
  screenAreaOf,
  SLACK,
} from '../offscreen.ts';
import { painterOf } from '../painter-of.ts';
import { unclippedView } from '../views.ts';
import type { GridBase } from './grid-base.ts';

/** A GPU may round vertices to a sixteenth of a pixel, which would blur cells that have not moved. */
const SHARP = /* @__PURE__ */ plainShader(`vec4 shade() {
  vec2 texel = vUv / texelSize(), middle = floor(texel) + .5;
  return sampleTexture(mix(texel, middle, lessThan(abs(texel - middle), vec2(.07))) * texelSize());
}`);

/** A node may be drawn twice in a frame. Each time has its own list, which later frames reuse. */
const captures = new WeakMap<ItemList, Capture>();

/** Opens scopes that take in what is drawn next. */
export function beginCapture(renderer: Renderer, transform: Mat4, grid: GridBase): void {
  const { content } = beginOffscreen(renderer);
  let capture = captures.get(content);
  if (!capture) captures.set(content, (capture = new Capture()));
  capture.aim(renderer, transform, grid);
}

/** Call once those scopes are closed. */
export function showCapture(renderer: Renderer, transform: Mat4, grid: GridBase): void {
  const target = endedOffscreen(renderer);
  if (!target) return;
  captures.get(target.content)?.show(renderer, transform, grid, target.texture);
  releaseOffscreen(renderer, target.texture);
}

class Capture {
  readonly #mesh = new Mesh();
  /** From the grid's space to where the picture is taken, in points of the screen. */
  readonly #toPicture = identityMatrix();
  readonly #toTexture = identityMatrix();
  readonly #matrix = new Mat4();
  readonly #bounds = new Bounds();
  readonly #view = { x: 0, y: 0, width: 0, height: 0 };

  aim(renderer: Renderer, transform: Mat4, grid: GridBase): void {
    const view = Object.assign(this.#view, screenAreaOf(renderer));
    const rect = grid.getGridRect();
    if (!grid[internal.coversScreen]) return this.#aimAt(renderer, transform, rect);
    const unclipped = unclippedView(renderer);
    // The picture also has the part of the screen that a resolution policy crops.
    renderer.view = unclipped === renderer.outerViews[0] ? view : unclipped;
    const m = copyMatrix(this.#toPicture, IDENTITY);
    mapUnitSquare(m, view.x, view.y, view.width / rect.width, view.height / rect.height);
    // The eye's distance goes with the height.
    m[10] = m[5];
  }

  show(renderer: Renderer, transform: Mat4, grid: GridBase, texture: Texture2D): void {
    const mesh = this.#mesh;
    mesh.texture = texture;
    const { x, y, width, height } = screenAreaOf(renderer);
    const from = this.#toPicture;
    const to = this.#toTexture;
    for (let i = 0; i < 16; i += 4) {
      to[i] = from[i] / width;
      to[i + 1] = -from[i + 1] / height;
    }
    to[12] -= x / width;
    to[13] += 1 + y / height;
    grid[internal.fill](mesh, to);

    const { [internal.coversScreen]: coversScreen } = grid;
    if (coversScreen) beginScreenSpace(renderer);
    copyMatrix(writable(this.#matrix), coversScreen ? from : transform.m);
    renderer.drawTriangles(mesh, this.#matrix, undefined, SHARP);
    // The subtree has had the node's colour and opacity already, if they cascade.
    renderer.lastItem!.color = WHITE;
    if (coversScreen) renderer.endScope();
  }

  /** Takes the picture head on, and with the rectangle on the screen, since any part may turn into view. */
  #aimAt(renderer: Renderer, transform: Mat4, rect: RectLike): void {
    const flat = isFlat(transform.m);
    const toPicture = copyMatrix(this.#toPicture, flat ? transform.m : IDENTITY);
    const box = this.#bounds.clear();
    box.addBox(toPicture, rect.x, rect.y, rect.width, rect.height);
    const view = this.#view;
    const pixels = pixelsOf(renderer);
    const x = shiftInto(
      box.x - view.x,
      box.width,
      view.width,
      pixels?.width || view.width * renderer.pixelsPerPoint,
    );
    const y = shiftInto(
      box.y - view.y,
      box.height,
      view.height,
      pixels?.height || view.height * renderer.pixelsPerPoint,
    );
    toPicture[12] += x;
    toPicture[13] += y;
    view.x -= x;
    view.y -= y;

    const shift = copyMatrix(writable(this.#matrix), IDENTITY);
    mapUnitSquare(shift, x, y, 1, 1);
    // What lies outside the rectangle is never shown, and so need not be painted or cleared.
    box.clear().addBox(toPicture, rect.x, rect.y, rect.width, rect.height);
    beginScreenSpace(renderer);
    // A second one, since a box is measured under the cameras that are open around it.
    keepNear(beginScreenSpace(renderer), box, SLACK);
    renderer.beginCamera(flat ? this.#matrix : this.#matrix.multiply(transform.getInversed()));
    if (flat) renderer.view = view;
  }
}

/** The canvas's viewport, if that is what is being drawn on. It is rounded, and may be stretched. */
function pixelsOf({ row, list }: Renderer): SizeLike | undefined {
  const director = row?.stage?.director;
  return director?.[internal.drawList] === list ? painterOf(director)?.viewport : undefined;
}

/** The least move, by whole pixels, that has as much of a span as can be between 0 and `room`. */
function shiftInto(from: number, length: number, room: number, pixels: number): number {
  const spare = room - length;
  const shift = clamp(from, Math.min(0, spare), Math.max(0, spare)) - from;
  return (Math.round((shift / room) * pixels) * room) / pixels;
}
