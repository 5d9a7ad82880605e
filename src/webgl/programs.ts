import type { Shader } from '../graphics/shader.ts';
import { plugins } from './plugins.ts';
import { Program } from './program.ts';
import { type Feed, fragmentShader, vertexShader } from './shaders.ts';
import { DATA_SAMPLERS, MIN_TEXTURES, pictureUnitsOf, SHADED_TEXTURES } from './units.ts';

/** By feed or by the GLSL that is added to it, then by how many samplers they have and whether they test alpha. */
export type Variants = Map<string, Program[]>;

/** The programs that draw quads and triangles, each compiled when it is first needed. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  readonly #plain: Variants = new Map();
  readonly #pictureUnits: number;
  readonly #all: Program[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#pictureUnits = pictureUnitsOf(gl);
  }

  /** Leaves a new program in use. @param place See `vertexShader`. */
  get(
    feed: Feed,
    textureCount: number,
    testsAlpha: boolean,
    place?: string,
    shader?: Shader,
    variants = this.#plain,
  ): Program {
    const key = place ?? feed;
    let programs = variants.get(key);
    if (!programs) variants.set(key, (programs = []));
    // Choosing among textures costs every pixel, so most calls get a program with fewer.
    const most = shader
      ? SHADED_TEXTURES
      : textureCount > MIN_TEXTURES
        ? this.#pictureUnits
        : MIN_TEXTURES;
    const samplers = textureCount <= 1 ? 1 : textureCount <= 4 ? 4 : most;
    return (programs[samplers * 2 + Number(testsAlpha)] ??= this.#compile(
      feed,
      samplers,
      testsAlpha,
      shader,
      place,
    ));
  }

  destroy(): void {
    for (const { handle } of this.#all) this.#gl.deleteProgram(handle);
  }

  #compile(
    feed: Feed,
    samplers: number,
    testsAlpha: boolean,
    shader?: Shader,
    place?: string,
  ): Program {
    const gl = this.#gl;
    const [shade, project] = shader ? plugins.shading!.sourcesOf(shader, samplers) : [];
    const vertex = vertexShader(feed, project, place);
    const fragment = fragmentShader(samplers, testsAlpha, shade);
    const program = new Program(gl, vertex, fragment, shader);
    this.#all.push(program);
    gl.useProgram(program.handle);
    gl.uniform1iv(program.uniform('uTextures'), [...Array(samplers).keys()]);
    DATA_SAMPLERS.forEach((name, i) => gl.uniform1i(program.uniform(name), this.#pictureUnits + i));
    return program;
  }
}
