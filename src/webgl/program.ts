import * as internal from '../graphics/internal.ts';
import type { Shader } from '../graphics/shader.ts';
import type { UniformSetter } from './uniform-setter.ts';

export class Program {
  readonly handle: WebGLProgram;
  /** Which projection its `uMatrix` holds: see `Drawer`. */
  stamp = -1;
  /** What its `uPaint` and `uPixels` hold. */
  color = 0;
  surface = 0;
  hardUnits = 0;
  readonly gl: WebGL2RenderingContext;
  /** What shaders have given it, by name. */
  readonly loaded = new Map<string, { readonly send: UniformSetter; readonly sent: number[] }>();
  readonly #locations = new Map<string, WebGLUniformLocation | null>();

  constructor(
    gl: WebGL2RenderingContext,
    vertex: string,
    fragment: string,
    shader?: Shader | null,
  ) {
    this.gl = gl;
    const program = (this.handle = gl.createProgram());
    const stages = [vertex, fragment].map((source, i) => {
      const stage = gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
      gl.shaderSource(stage, source);
      gl.compileShader(stage);
      gl.attachShader(program, stage);
      return stage;
    });
    gl.linkProgram(program);
    const failed = !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost();
    const log = failed && stages.map((stage) => gl.getShaderInfoLog(stage)).join('');
    for (const stage of stages) gl.deleteShader(stage);
    if (!failed) return;
    const reason = log || gl.getProgramInfoLog(program)!;
    gl.deleteProgram(program);
    throw (
      shader?.[internal.explain]?.(reason) ?? new Error(`A shader failed to compile: ${reason}`)
    );
  }

  uniform(name: string): WebGLUniformLocation | null {
    let location = this.#locations.get(name);
    if (location === undefined) {
      this.#locations.set(name, (location = this.gl.getUniformLocation(this.handle, name)));
    }
    return location;
  }
}
