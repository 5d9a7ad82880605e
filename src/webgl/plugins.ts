import type { DrawItem, ScopeKind } from '../graphics/draw-list.ts';
import type { Drawer } from './drawer.ts';
import type { GeometryFeed } from './geometry-feed.ts';
import type { Painter } from './painter.ts';
import type { Step } from './plan.ts';
import type { shading } from './shading.ts';

/** Paints a scope: sets what it needs, runs the scope's steps, and leaves the state as it was. */
export type Pass = (painter: Painter, step: Step, item: DrawItem) => void;

/**
 * The parts of the painter that only some games need. Whatever opens a scope, or makes a shader, a
 * mesh or a run, puts its part here first, so that a game without any does not bundle it.
 */
export const plugins: Partial<Record<ScopeKind, Pass>> & {
  feedGeometry?: (gl: WebGL2RenderingContext, drawer: Drawer) => GeometryFeed;
  shading?: typeof shading;
} = {};
