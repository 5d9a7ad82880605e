import * as internal from './internal.ts';
import type { Texture2D } from './texture.ts';

/** The numbers of a vector, matrix or array go in one flat list. A `sampler2D` takes a texture. */
export type UniformValue = number | readonly number[] | Float32Array | Texture2D;

/**
 * GLSL ES 3.00 with the values of its uniforms. What shares one can share a draw call,
 * and equal sources are compiled once. Games use `GLProgram`, which checks what it is given.
 */
export interface Shader {
  /**
   * Defines `vec4 shade()`, which returns a premultiplied colour. It can use `vUv`, `vColor`,
   * `sampleTexture(uv)`, `texelSize()`, `uTime` and `uProjection`.
   */
  readonly source: string;
  /** By name, one for each uniform that the sources declare. They are read when the frame is painted. */
  readonly uniforms?: Readonly<Record<string, UniformValue>>;
  /** @internal Defines `vec4 project(vec4 vertex)`, which takes what `place()` gives to clip space. */
  readonly [internal.vertexSource]?: string;
  /** @internal Counts changes that may alter what `equals` says. */
  readonly [internal.version]: number;
  /** @internal Whether another paints the same, so that the two can share a draw call. */
  [internal.equals]?(other: Shader): boolean;
  /** @internal Makes an error of the compiler's log. */
  [internal.explain]?(log: string): Error;
}
