import type { Shader } from '../../graphics/shader.ts';

/** What an `EffectNode` does to the picture of its subtree. A bare shader is an effect of one pass. */
export interface Effect {
  /** Each is given what the one before drew. */
  readonly passes: readonly Shader[];
  /** Points of the node by which the result can extend beyond the picture. */
  readonly reach: number;
  /** Draws the picture itself over the result. */
  readonly keepsOriginal?: boolean;
}

/** GLSL for how far `vUv` runs in one point of the node. */
export const POINT_SIZE = '(abs(vec2(uProjection[0][0], uProjection[1][1])) / 2.)';
