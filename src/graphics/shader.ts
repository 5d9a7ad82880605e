/** A fragment shader with the values of its uniforms. What shares one can share a draw call. */
export interface Shader {
  /** GLSL ES 3.00 that defines `vec4 shade()`, which returns a premultiplied colour. */
  readonly source: string;
}
