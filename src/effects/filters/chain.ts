/** Takes the picture of a subtree, and shows it through a chain of effects. */
import type { Texture2D } from '../../graphics/texture.ts';
import { Mat4, writable } from '../../math/mat4.ts';
import { copyMatrix, IDENTITY, identityMatrix, multiplyMatrices } from '../../math/matrix.ts';
import type { Renderer } from '../../scene/renderer.ts';
import {
  beginOffscreen,
  beginScreenSpace,
  drawOffscreen,
  endedOffscreen,
  keepNear,
  releaseOffscreen,
  screenAreaOf,
  SLACK,
} from '../offscreen.ts';
import { unclippedView, viewFor } from '../views.ts';
import type { Effect } from './effect.ts';
import { Footprint } from './footprint.ts';

// No game code runs while these are in use.
const toScreen = identityMatrix();
/** From the node's points to those of the screen, along the screen's axes. */
const zoom = /* @__PURE__ */ new Mat4();
const footprint = /* @__PURE__ */ new Footprint();
/** The screen, in the node's points. */
const area = { x: 0, y: 0, width: 0, height: 0 };

export function beginEffects(
  renderer: Renderer,
  transform: Mat4,
  effects: readonly Effect[],
): void {
  const reach = measureReach(renderer, transform, effects);
  const { view } = renderer;
  const { content } = beginOffscreen(renderer);
  if (!view) return;
  // What lies outside a clip may still glow into it, or be moved there.
  if (reach === Infinity) return void (renderer.view = unclippedView(renderer));
  const { x, y, width, height } = view;
  const wider = viewFor(content);
  wider.addBox(IDENTITY, x - reach, y - reach, width + 2 * reach, height + 2 * reach);
  renderer.view = wider;
}

/** Call once the scope that `beginEffects` opened is closed. */
export function showEffects(renderer: Renderer, transform: Mat4, effects: readonly Effect[]): void {
  const target = endedOffscreen(renderer);
  if (!target) return;
  const reach = measureReach(renderer, transform, effects);
  const screen = screenAreaOf(renderer);
  const measured = reach < Infinity && footprint.measure(target.content, renderer.list, screen);
  const { 0: across, 5: up } = zoom.m;
  if ((measured && footprint.isEmpty) || !(across * up > 0)) {
    return releaseOffscreen(renderer, target.texture);
  }
  area.x = screen.x / across;
  area.y = screen.y / up;
  area.width = screen.width / across;
  area.height = screen.height / up;
  const margin = measured ? footprint.margin + reach : Infinity;
  if (measured) keepNear(target, footprint, footprint.margin + SLACK);
  let picture: Texture2D | null = target.texture;
  for (let i = 0; i < effects.length; i++) {
    picture = apply(renderer, effects[i], picture!, margin, i === effects.length - 1);
  }
}

/** Sets `zoom`. @returns Points of the screen by which the effects can extend the picture. */
function measureReach(renderer: Renderer, transform: Mat4, effects: readonly Effect[]): number {
  const m = copyMatrix(toScreen, transform.m);
  for (let depth = renderer.depth - 1; depth >= 0; depth--) {
    const { kind, matrix } = renderer.scopeAt(depth);
    if (kind === 'screen') break;
    if (kind === 'camera') multiplyMatrices(m, matrix, m);
  }
  const scale = writable(zoom);
  // In single precision, where the noise of a rotation does not pass for a scale.
  scale[0] = Math.fround(Math.sqrt(m[0] * m[0] + m[4] * m[4]));
  scale[5] = Math.fround(Math.sqrt(m[1] * m[1] + m[5] * m[5]));
  let reach = 0;
  for (const effect of effects) reach += effect.reach;
  return reach === Infinity ? reach : SLACK + reach * Math.max(scale[0], scale[5]);
}

/** Releases `original`. @returns The result, unless it was the last and so was shown. */
function apply(
  renderer: Renderer,
  { passes, reach, keepsOriginal }: Effect,
  original: Texture2D,
  margin: number,
  isLast: boolean,
): Texture2D | null {
  const { depth } = renderer;
  const zooms = reach > 0 && (zoom.m[0] !== 1 || zoom.m[5] !== 1);
  const cover = zooms ? area : undefined;
  let picture: Texture2D | null = original;
  for (let i = 0; i < passes.length; i++) {
    const completes = i === passes.length - 1;
    const shows = completes && isLast;
    const blend = shows ? renderer.row!.material.blend : undefined;
    const result = shows ? null : beginOffscreen(renderer).texture;
    const space = beginScreenSpace(renderer);
    if (margin < Infinity) keepNear(space, footprint, margin);
    // A shader learns the size of a point from `uProjection`.
    if (zooms) renderer.beginCamera(zoom);
    drawOffscreen(renderer, picture!, passes[i], blend, cover);
    if (completes && keepsOriginal) drawOffscreen(renderer, original, null, blend, cover);
    renderer.endScopesTo(depth);
    if (picture !== original) releaseOffscreen(renderer, picture!);
    picture = result;
  }
  releaseOffscreen(renderer, original);
  return picture;
}
