import type { Director } from '../director/director.ts';
import type { Painter } from '../webgl/painter.ts';

/** Null headless, and while the context is lost. */
export function painterOf(director: Director | null): Painter | null {
  return director?.getView()?.getPainter?.() ?? null;
}
