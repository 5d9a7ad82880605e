/** Fragment shaders on sprites. A vertex shader is taken to be the usual one, which only places the corners. */
import * as copra from '../../index.ts';
import { loader } from '../assets/loader.ts';
import { Texture2D } from '../assets/texture.ts';
import { Class } from '../base/class.ts';
import { leniently } from '../lenient/warn.ts';
import { nativeShader } from '../nodes/state.ts';

export const ATTRIBUTE_NAME_POSITION = 'a_position';
export const ATTRIBUTE_NAME_COLOR = 'a_color';
export const ATTRIBUTE_NAME_TEX_COORD = 'a_texCoord';
export const VERTEX_ATTRIB_POSITION = 0;
export const VERTEX_ATTRIB_COLOR = 1;
export const VERTEX_ATTRIB_TEX_COORDS = 2;
export const SHADER_POSITION_TEXTURECOLOR = 'ShaderPositionTextureColor';
export const SHADER_SPRITE_POSITION_TEXTURECOLOR = 'ShaderSpritePositionTextureColor';

type Value = number | ArrayLike<number> | copra.Point | Texture2D;

/** What holds the values of a shader's uniforms. The location of one is its name. */
export class Uniforms extends Class {
  [nativeShader]: copra.GLProgramState | null = null;

  static {
    const vectors = ['2', '3', '4'];
    const setters = [
      ...['F32', 'I32', 'With1f', 'With1i'].map((kind) => `Location${kind}`),
      ...vectors.flatMap((n) => ['f', 'i', 'fv', 'iv'].map((kind) => `LocationWith${n}${kind}`)),
      ...vectors.flatMap((n) => [`LocationWithMatrix${n}fv`, `Vec${n}`, `Vec${n}v`]),
      ...['Float', 'Int', 'Mat4', 'Texture'],
    ];
    for (const setter of setters)
      Reflect.set(this.prototype, `setUniform${setter}`, this.prototype.setUniform);
  }

  /** Like WebGL, it ignores a name that the shader does not have. */
  setUniform(location: string, ...values: Value[]): void {
    const name = String(location);
    const state = this[nativeShader];
    if (!state || !(name in state.uniforms)) return;
    const [first] = values;
    const value = typeof first === 'number' && values.length > 1 ? values : first;
    if (value instanceof Texture2D) value.whenLoaded((native) => state.setUniform(name, native));
    else leniently(() => state.setUniform(name, value as copra.UniformInput));
  }
}

export class GLProgram extends Uniforms {
  /** Takes the names of two files that have been preloaded. */
  override ctor(vertexFile?: string, fragmentFile?: string): void {
    if (fragmentFile) this.init(vertexFile!, fragmentFile);
  }

  init(_vertexFile: string, fragmentFile: string): boolean {
    return this.initWithString('', loader.getRes(fragmentFile) as string);
  }

  initWithVertexShaderFilename(vertexFile: string, fragmentFile: string): boolean {
    return this.init(vertexFile, fragmentFile);
  }

  /** A shader that copra refuses gives a warning, and its nodes are drawn plainly. */
  initWithString(_vertex: string, fragment: string): boolean {
    this[nativeShader] = leniently(() => new copra.GLProgram(fragment)) ?? null;
    return this[nativeShader] !== null;
  }

  initWithVertexShaderByteArray(vertex: string, fragment: string): boolean {
    return this.initWithString(vertex, fragment);
  }

  getUniformLocationForName(name: string): string {
    return name;
  }

  getProgram(): this {
    return this;
  }

  link(): boolean {
    return this[nativeShader] !== null;
  }

  // copra binds and feeds a program itself.
  addAttribute(_name: string, _index: number): void {}
  updateUniforms(): void {}
  setUniformsForBuiltins(): void {}
  use(): void {}
  retain(): void {}
  release(): void {}
}

const states = new WeakMap<GLProgram, GLProgramState>();

export class GLProgramState extends Uniforms {
  static getOrCreateWithGLProgram(program: GLProgram): GLProgramState {
    if (!states.has(program)) {
      const state = new GLProgramState();
      state.#program = program;
      state[nativeShader] = program[nativeShader];
      states.set(program, state);
    }
    return states.get(program)!;
  }

  #program: GLProgram | null = null;

  /** It starts with the program's values, and then has its own. */
  override ctor(program: GLProgram): void {
    this.#program = program;
    this[nativeShader] = program[nativeShader]?.with() ?? null;
  }

  getGLProgram(): GLProgram | null {
    return this.#program;
  }
}

const programs = new Map<string, GLProgram>();

/** The engine's own programs are null here, which gives a node the usual shader. */
export const shaderCache = {
  addProgram: (program: GLProgram, key: string): void => void programs.set(key, program),
  getProgram: (key: string): GLProgram | null => programs.get(key) ?? null,
  programForKey: (key: string): GLProgram | null => programs.get(key) ?? null,
};
