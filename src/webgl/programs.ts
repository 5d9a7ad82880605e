import type { Shader } from '../graphics/shader.ts';
import { holdFault } from '../support/faults.ts';
import { Program } from './program.ts';
import {
  DATA_SAMPLERS,
  type Feed,
  fragmentShader,
  MIN_TEXTURES,
  pictureUnitsOf,
  SHADED_TEXTURES,
  vertexShader,
} from './shaders.ts';

/** What has been compiled of one shader. */
class Variants {
  failed = false;
  /** By feed or recipe, then by how many samplers they have and whether they test alpha. */
  readonly programs = new Map<string, Program[]>();
}

/** The programs that draw quads and triangles, each compiled when it is first needed. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  /** By fragment source, then by vertex source. */
  readonly #shaders = new Map<string | undefined, Map<string | undefined, Variants>>();
  readonly #pictureUnits: number;
  readonly #all: Program[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#pictureUnits = pictureUnitsOf(gl);
  }

  /**
   * Leaves a new program in use. A shader that fails is reported once, and the default stands in.
   * @param place The source of a run's recipe.
   */
  get(
    feed: Feed,
    textureCount: number,
    testsAlpha: boolean,
    shader: Shader | null,
    place?: string,
  ): Program {
    const variants = this.#variantsOf(shader);
    if (variants.failed) return this.get(feed, textureCount, testsAlpha, null, place);
    const key = place ?? (feed === 'mesh' ? 'stream' : feed);
    let programs = variants.programs.get(key);
    if (!programs) variants.programs.set(key, (programs = []));
    // Choosing among textures costs every pixel, so most calls get a program with fewer.
    const most = shader
      ? SHADED_TEXTURES
      : textureCount > MIN_TEXTURES
        ? this.#pictureUnits
        : MIN_TEXTURES;
    const samplers = textureCount <= 1 ? 1 : textureCount <= 4 ? 4 : most;
    try {
      return (programs[samplers * 2 + Number(testsAlpha)] ??= this.#compile(
        feed,
        samplers,
        testsAlpha,
        shader,
        place,
      ));
    } catch (error) {
      if (!shader) throw error;
      variants.failed = true;
      holdFault(error);
      return this.get(feed, textureCount, testsAlpha, null, place);
    }
  }

  destroy(): void {
    for (const { handle } of this.#all) this.#gl.deleteProgram(handle);
  }

  #variantsOf(shader: Shader | null): Variants {
    let byVertex = this.#shaders.get(shader?.source);
    if (!byVertex) this.#shaders.set(shader?.source, (byVertex = new Map()));
    let variants = byVertex.get(shader?.vertexSource);
    if (!variants) byVertex.set(shader?.vertexSource, (variants = new Variants()));
    return variants;
  }

  #compile(
    feed: Feed,
    samplers: number,
    testsAlpha: boolean,
    shader: Shader | null,
    place?: string,
  ): Program {
    const gl = this.#gl;
    const vertex = vertexShader(feed, shader?.vertexSource, place);
    const fragment = fragmentShader(samplers, testsAlpha, shader?.source);
    const program = new Program(gl, vertex, fragment, shader);
    this.#all.push(program);
    gl.useProgram(program.handle);
    gl.uniform1iv(program.uniform('uTextures'), [...Array(samplers).keys()]);
    DATA_SAMPLERS.forEach((name, i) => gl.uniform1i(program.uniform(name), this.#pictureUnits + i));
    return program;
  }
}
