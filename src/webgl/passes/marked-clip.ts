/**
 * Most clips are in no other and hold no other. Those need no count, and take one bit of the stencil
 * buffer each. So eight siblings are marked at once, and going from one to the next is one GL call.
 */
import type { DrawItem } from '../../graphics/draw-list.ts';
import type { Painter } from '../painter.ts';
import type { Step } from '../plan.ts';
import { Surfaces } from './surface.ts';

const BITS = 8;
const ALL = 255;

export function canBeMarked({ current, plan: { steps } }: Surfaces, clip: Step): boolean {
  if (current.testMask !== 0 || current.writeMask !== 0) return false;
  for (let i = clip.stencil; i < clip.end; i++) {
    const kind = steps[i].item?.kind;
    if (kind === 'clip' || kind === 'rectangle') return false;
  }
  return true;
}

export function paintMarkedClip(painter: Painter, step: Step, { inverted }: DrawItem): void {
  const surfaces = Surfaces.of(painter);
  const surface = surfaces.current;
  const { marked } = surface;
  if (marked.length === 0) mark(painter, surfaces, step);
  const index = marked.indexOf(step);
  surface.useStencil(inverted ? 0 : 1 << index, 1 << index, 0, 0, 1);
  // A stencil that was culled lets nothing through.
  if (inverted || step.stencil < step.content) painter.run(step.content, step.end);
  if (index === marked.length - 1) {
    surface.useStencil(ALL, 0, ALL, painter.gl.ZERO, 1);
    for (let clip = marked.pop(); clip; clip = marked.pop())
      painter.run(clip.stencil, clip.content);
  }
  surface.useStencil(0, 0, 0, 0, 1);
}

/** Marks a clip and the siblings like it that follow, up to a scope of any other kind. */
function mark(painter: Painter, surfaces: Surfaces, first: Step): void {
  const { current: surface, plan } = surfaces;
  const { marked } = surface;
  const { depth } = first.item!;
  marked.push(first);
  for (let i = first.end; i < plan.length && marked.length < BITS; i = plan.steps[i].end) {
    const step = plan.steps[i];
    if (step.kind !== 'item') continue;
    if (step.item!.kind !== 'clip' || step.item!.depth !== depth || !canBeMarked(surfaces, step))
      break;
    marked.push(step);
  }
  for (let i = 0; i < marked.length; i++) {
    const { item, stencil, content } = marked[i];
    surface.useStencil(ALL, 0, 1 << i, painter.gl.REPLACE, item!.alphaThreshold);
    painter.run(stencil, content);
  }
}
