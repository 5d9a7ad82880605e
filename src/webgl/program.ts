import type { Shader } from '../graphics/shader.ts';
import {
  type Feed,
  fragmentShader,
  FRAMES_UNIT,
  MAX_TEXTURES,
  ORDER_UNIT,
  RECORDS_UNIT,
  VERTEX_SHADERS,
} from './shaders.ts';

export class Program {
  readonly handle: WebGLProgram;
  /** Which projection its `uMatrix` holds: see `Painter`. */
  stamp = -1;
  readonly #gl: WebGL2RenderingContext;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();

  constructor(gl: WebGL2RenderingContext, vertex: string, fragment: string) {
    this.#gl = gl;
    const program = (this.handle = gl.createProgram());
    const shaders = [vertex, fragment].map((source, i) => {
      const shader = gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    const failed = !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost();
    const log = failed && shaders.map((shader) => gl.getShaderInfoLog(shader)).join('');
    for (const shader of shaders) gl.deleteShader(shader);
    if (!failed) return;
    const reason = log || gl.getProgramInfoLog(program);
    gl.deleteProgram(program);
    throw new Error(`A shader failed to compile: ${reason}`);
  }

  uniform(name: string): WebGLUniformLocation | null {
    let location = this.#locations.get(name);
    if (location === undefined) {
      this.#locations.set(name, (location = this.#gl.getUniformLocation(this.handle, name)));
    }
    return location;
  }
}

const FEEDS: readonly Feed[] = ['table', 'run', 'stream'];

/** The programs that draw quads and triangles, each compiled when it is first needed. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  /** By shader source, then by variant. */
  readonly #programs = new Map<string | undefined, Map<number, Program>>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Leaves a new program in use. */
  get(feed: Feed, textureCount: number, testsAlpha: boolean, shader: Shader | null): Program {
    // Choosing among textures costs every pixel, so most calls get a program with fewer.
    const samplers = textureCount <= 1 ? 1 : textureCount <= 4 ? 4 : MAX_TEXTURES;
    const key = samplers * 8 + FEEDS.indexOf(feed) * 2 + Number(testsAlpha);
    let variants = this.#programs.get(shader?.source);
    if (!variants) this.#programs.set(shader?.source, (variants = new Map()));
    let program = variants.get(key);
    if (!program) variants.set(key, (program = this.#compile(feed, samplers, testsAlpha, shader)));
    return program;
  }

  destroy(): void {
    for (const variants of this.#programs.values()) {
      for (const program of variants.values()) this.#gl.deleteProgram(program.handle);
    }
  }

  #compile(feed: Feed, samplers: number, testsAlpha: boolean, shader: Shader | null): Program {
    const gl = this.#gl;
    const fragment = fragmentShader(samplers, testsAlpha, shader?.source);
    const program = new Program(gl, VERTEX_SHADERS[feed], fragment);
    gl.useProgram(program.handle);
    gl.uniform1iv(
      program.uniform('uTextures'),
      Array.from({ length: samplers }, (_, unit) => unit),
    );
    gl.uniform1i(program.uniform('uRecords'), RECORDS_UNIT);
    gl.uniform1i(program.uniform('uOrder'), ORDER_UNIT);
    gl.uniform1i(program.uniform('uFrames'), FRAMES_UNIT);
    return program;
  }
}
