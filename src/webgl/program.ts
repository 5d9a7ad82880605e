import type { Shader } from '../graphics/shader.ts';
import { holdFault } from '../support/faults.ts';
import {
  type Feed,
  fragmentShader,
  FRAMES_UNIT,
  MAX_TEXTURES,
  ORDER_UNIT,
  RECORDS_UNIT,
  SHADED_TEXTURES,
  vertexShader,
} from './shaders.ts';
import { type Numbers, type UniformSetter, uniformSetter } from './uniform-setter.ts';

export class Program {
  readonly handle: WebGLProgram;
  /** Which projection its `uMatrix` holds: see `Drawer`. */
  stamp = -1;
  readonly #gl: WebGL2RenderingContext;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();
  readonly #setters = new Map<string, UniformSetter>();

  constructor(
    gl: WebGL2RenderingContext,
    vertex: string,
    fragment: string,
    shader?: Shader | null,
  ) {
    this.#gl = gl;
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
    throw shader?.explain?.(reason) ?? new Error(`A shader failed to compile: ${reason}`);
  }

  /** Sets a uniform of any type. */
  set(name: string, values: Numbers): void {
    let setter = this.#setters.get(name);
    if (!setter) this.#setters.set(name, (setter = uniformSetter(this.#gl, this.handle, name)));
    setter(values);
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

type Source = string | undefined;

/** The programs that draw quads and triangles, each compiled when it is first needed. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  /** By fragment source, vertex source and variant. Null for a shader that failed. */
  readonly #programs = new Map<Source, Map<Source, (Program | null)[]>>();
  /** The sources of the quad recipes that have been drawn. */
  readonly #places: Source[] = [undefined];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Leaves a new program in use. A shader that fails is reported once, and the default stands in. */
  get(
    feed: Feed,
    textureCount: number,
    testsAlpha: boolean,
    shader: Shader | null,
    place?: string,
  ): Program {
    if (!this.#places.includes(place)) this.#places.push(place);
    // Choosing among textures costs every pixel, so most calls get a program with fewer.
    const size = textureCount <= 1 ? 0 : textureCount <= 4 ? 1 : 2;
    const key =
      this.#places.indexOf(place) * 18 + size * 6 + FEEDS.indexOf(feed) * 2 + Number(testsAlpha);
    let byVertex = this.#programs.get(shader?.source);
    if (!byVertex) this.#programs.set(shader?.source, (byVertex = new Map()));
    let variants = byVertex.get(shader?.vertexSource);
    if (!variants) byVertex.set(shader?.vertexSource, (variants = []));
    if (variants[0] !== null && !variants[key]) {
      try {
        const samplers = [1, 4, shader ? SHADED_TEXTURES : MAX_TEXTURES][size];
        variants[key] = this.#compile(feed, samplers, testsAlpha, shader, place);
      } catch (error) {
        if (!shader) throw error;
        variants[0] = null;
        holdFault(error);
      }
    }
    return variants[key] ?? this.get(feed, textureCount, testsAlpha, null, place);
  }

  destroy(): void {
    for (const byVertex of this.#programs.values()) {
      for (const program of [...byVertex.values()].flat())
        this.#gl.deleteProgram(program?.handle ?? null);
    }
  }

  #compile(
    feed: Feed,
    samplers: number,
    testsAlpha: boolean,
    shader: Shader | null,
    place: Source,
  ): Program {
    const gl = this.#gl;
    const fragment = fragmentShader(samplers, testsAlpha, shader?.source);
    const program = new Program(
      gl,
      vertexShader(feed, shader?.vertexSource, place),
      fragment,
      shader,
    );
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
