/**
 * The stencil buffer's low six bits count the clips that a pixel is inside. A clip within a stencil
 * cannot use the count, which is being changed, and takes one of the two bits above it.
 */
import { DrawItem } from '../../graphics/draw-list.ts';
import { RUN_COLOR } from '../../graphics/geometry-data.ts';
import { DEFAULT_MATERIAL } from '../../graphics/material.ts';
import { WHITE_TEXTURE } from '../../graphics/texture.ts';
import { WHITE } from '../../math/color.ts';
import {
  copyMatrix,
  IDENTITY,
  identityMatrix,
  multiplyMatrices,
  type ReadonlyMatrix,
} from '../../math/matrix.ts';
import { Ref } from '../../support/ref.ts';
import { Batch } from '../batch.ts';
import { enableGeometry } from '../geometry-feed.ts';
import type { Painter } from '../painter.ts';
import { Step } from '../plan.ts';
import { canBeMarked, paintMarkedClip } from './marked-clip.ts';
import { facesEye, runScissored } from './scissor.ts';
import { Surfaces } from './surface.ts';

const COUNT = 0b111111;
const LOWER_SPARE = 64;
const UPPER_SPARE = 128;

/** A side that strays less than this across clip space is upright, to well within a pixel. */
const STRAIGHT = 1e-6;
/** Spreads the unit square over the whole of clip space. */
const CLIP_SPACE = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1];

const scratch = identityMatrix();
const outerProjection = identityMatrix();

/** Clips to the unit square under the item's matrix: with the scissor, if that is upright. */
export function paintRectangleClip(painter: Painter, step: Step, item: DrawItem): void {
  const m = multiplyMatrices(scratch, painter.drawer.projection, item.matrix);
  const stray = Math.min(Math.abs(m[1]) + Math.abs(m[4]), Math.abs(m[0]) + Math.abs(m[5]));
  if (facesEye(m) && stray < STRAIGHT) runScissored(painter, step, null, m);
  else paintCountedClip(painter, step, item);
}

/** Clips to the item's stencil. */
export function paintClip(painter: Painter, step: Step, item: DrawItem): void {
  const surfaces = Surfaces.of(painter);
  if (canBeMarked(surfaces, step)) paintMarkedClip(painter, step, item);
  else paintCountedClip(painter, step, item);
}

function paintCountedClip(painter: Painter, step: Step, item: DrawItem): void {
  const surface = Surfaces.of(painter).current;
  const { reference, testMask, writeMask, operation, alphaThreshold } = surface;
  const { inverted } = item;
  const { INCR, DECR, INVERT, ZERO } = painter.gl;
  const bit = writeMask === 0 ? 0 : spareBit(testMask);
  if (!bit && reference === COUNT)
    throw new RangeError(`Stencil clips nest at most ${COUNT} deep.`);
  const inside = bit ? (inverted ? reference : reference | bit) : reference + 1;
  const insideMask = testMask | (bit || COUNT);

  if (bit) {
    surface.useStencil(reference, insideMask, bit, INVERT, item.alphaThreshold);
  } else if (inverted) {
    // Raise everything, then cut the shape out.
    surface.useStencil(reference, COUNT, COUNT, INCR, 1);
    cover(painter);
    surface.useStencil(inside, COUNT, COUNT, DECR, item.alphaThreshold);
  } else {
    surface.useStencil(reference, COUNT, COUNT, INCR, item.alphaThreshold);
  }
  drawShape(painter, step, item);

  surface.useStencil(inside, insideMask, writeMask, operation, alphaThreshold);
  painter.run(step.content, step.end);

  // The content may have changed the count, so a bit is erased by testing that bit alone.
  if (bit) surface.useStencil(bit, bit, bit, ZERO, 1);
  else surface.useStencil(inside, COUNT, COUNT, DECR, 1);
  if (inverted && !bit) cover(painter);
  else drawShape(painter, step, item);
  surface.useStencil(reference, testMask, writeMask, operation, alphaThreshold);
}

function spareBit(used: number): number {
  if (used & LOWER_SPARE) throw new RangeError('Clips nest at most 2 deep inside a stencil.');
  return used & UPPER_SPARE ? LOWER_SPARE : UPPER_SPARE;
}

function drawShape(painter: Painter, step: Step, item: DrawItem): void {
  if (item.stencil) painter.run(step.stencil, step.content);
  else fillUnitSquare(painter, item.matrix);
}

function cover(painter: Painter): void {
  const { drawer } = painter;
  copyMatrix(outerProjection, drawer.projection);
  drawer.setProjection(IDENTITY);
  fillUnitSquare(painter, CLIP_SPACE);
  drawer.setProjection(outerProjection);
}

let unitSquare: Step | undefined;

function fillUnitSquare(painter: Painter, matrix: ReadonlyMatrix): void {
  unitSquare ??= makeUnitSquare();
  copyMatrix(unitSquare.item!.matrix, matrix);
  unitSquare.copy = painter.drawer.geometry!.runs.get(unitSquare.item!.run!);
  painter.draw('run', unitSquare);
  unitSquare.copy = null;
}

function makeUnitSquare(): Step {
  const step = new Step();
  const floats = Float32Array.of(1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1);
  const words = new Int32Array(floats.buffer).fill(WHITE, RUN_COLOR, RUN_COLOR + 1);
  const run = Object.assign(new Ref(), {
    texture: WHITE_TEXTURE,
    count: 1,
    version: 0,
    floats,
    words,
  });
  enableGeometry();
  (step.item = new DrawItem()).run = run;
  step.batch = new Batch(1);
  step.batch.count = 1;
  step.surface = step.batch.admit(run.texture, DEFAULT_MATERIAL);
  return step;
}
