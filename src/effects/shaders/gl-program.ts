import type { Director } from '../../director/director.ts';
import * as internal from '../../graphics/internal.ts';
import type { Shader, UniformValue } from '../../graphics/shader.ts';
import { Texture2D } from '../../graphics/texture.ts';
import type { Rgba } from '../../math/color.ts';
import type { Mat4Like } from '../../math/mat4.ts';
import type { Point, Point3 } from '../../math/vec2.ts';
import { show } from '../../support/checks.ts';
import { Creatable } from '../../support/create.ts';
import { faultMark, throwFaults } from '../../support/faults.ts';
import { enableShaders, programFor } from '../../webgl/shading.ts';
import { ShaderSource } from './source.ts';
import {
  convert,
  type Declaration,
  describe,
  initialValue,
  type UniformInput,
} from './uniforms.ts';

export type Uniforms<Name extends string> = { readonly [Key in Name]?: UniformInput };

export interface GLProgramOptions<Name extends string> {
  /** First values. Any other uniform starts at zero, or as a white texture. */
  uniforms?: Uniforms<NoInfer<Name>>;
  /** GLSL that defines `vec3 move(vec3 position)`, which is given each vertex in world points. */
  vertex?: string;
  /** Shown in errors. */
  name?: string;
}

/**
 * A program with values of its own, to give to `node.setShaderProgram`. Nodes whose programs and
 * values are equal share a draw call.
 */
export class GLProgramState<Name extends string = string> extends Creatable implements Shader {
  readonly source: string;
  /** @internal */
  readonly [internal.vertexSource]: string | undefined;
  readonly #source: ShaderSource;
  readonly #values: Record<string, UniformValue> = Object.create(null) as Record<
    string,
    UniformValue
  >;
  #changes = 0;

  /** Starts from the values that `program` has now. */
  constructor(program: GLProgramState<Name> | ShaderSource, uniforms: Uniforms<Name> = {}) {
    super();
    if (!(program instanceof GLProgramState || program instanceof ShaderSource)) {
      throw new TypeError(`GLProgramState: expected a GLProgram, got ${show(program)}.`);
    }
    const original = program instanceof GLProgramState ? program : null;
    const source = (this.#source = original ? original.#source : (program as ShaderSource));
    enableShaders();
    source.users++;
    this.source = source.fragment;
    this[internal.vertexSource] = source.vertex;
    for (const [name, declaration] of source.declarations) {
      this.#values[name] = original ? original.#values[name] : initialValue(declaration);
    }
    for (const name in uniforms) this.#set('GLProgram', name, uniforms[name]!);
  }

  get uniforms(): Readonly<Record<string, UniformValue>> {
    return this.#values;
  }

  /** @internal With nothing to be compared with, a change cannot alter a batch. */
  get [internal.version](): number {
    return this.#source.users > 1 ? this.#changes : 0;
  }

  /** The same program with values of its own, for one node or a few. */
  with(uniforms: Uniforms<Name> = {}): GLProgramState<Name> {
    return new GLProgramState(this, uniforms);
  }

  /** The value is copied, and checked against the type that the source declares. */
  setUniform(name: Name, value: UniformInput): void {
    this.#set('setUniform', name, value);
  }

  /** A number for a `float`, `int` or `bool`, a texture, or else the numbers in a flat list. */
  getUniform(name: Name): UniformValue {
    const { size, length } = this.#declarationOf('getUniform', name);
    const value = this.#values[name] as number[];
    return size === 0 ? value : size === 1 && !length ? value[0] : [...value];
  }

  setUniformFloat(name: Name, value: number): void {
    this.#set('setUniformFloat', name, value, 'float');
  }

  setUniformInt(name: Name, value: number): void {
    this.#set('setUniformInt', name, value, 'int', 'bool');
  }

  setUniformVec2(name: Name, value: Point | readonly number[]): void {
    this.#set('setUniformVec2', name, value, 'vec2');
  }

  setUniformVec3(name: Name, value: Point3 | Rgba | readonly number[]): void {
    this.#set('setUniformVec3', name, value, 'vec3');
  }

  setUniformVec4(name: Name, value: (Point3 & { w: number }) | Rgba | readonly number[]): void {
    this.#set('setUniformVec4', name, value, 'vec4');
  }

  setUniformMat4(name: Name, value: Mat4Like): void {
    this.#set('setUniformMat4', name, value, 'mat4');
  }

  setUniformTexture(name: Name, texture: Texture2D | string): void {
    this.#set('setUniformTexture', name, texture, 'sampler2D');
  }

  /** Compiles now, so that an error is thrown from here and not from the first frame that draws. */
  link(director: Director): void {
    const drawer = director.getView()?.getPainter?.()?.drawer;
    const mark = faultMark();
    if (drawer) programFor(this, drawer.programs, 'table', 1, false, drawer.geometry?.places.table);
    drawer?.forgetState();
    throwFaults(mark);
  }

  /** @internal */
  [internal.equals](other: Shader): boolean {
    if (!(#source in other) || other.source !== this.source) return false;
    if (other[internal.vertexSource] !== this[internal.vertexSource]) return false;
    for (const name in this.#values)
      if (!same(this.#values[name], other.#values[name])) return false;
    return true;
  }

  /** @internal */
  [internal.explain](log: string): Error {
    return this.#source.explain(log);
  }

  #set(call: string, name: string, input: UniformInput, ...types: string[]): void {
    const declaration = this.#declarationOf(call, name);
    if (types.length > 0 && !types.includes(declaration.type)) {
      throw new TypeError(`${call}: ${show(name)} is no ${types[0]}. ${this.#listed()}`);
    }
    const value = convert(call, declaration, input);
    if (!same(value, this.#values[name])) this.#changes++;
    this.#values[name] = value;
  }

  #declarationOf(call: string, name: string): Declaration {
    const declaration = this.#source.declarations.get(name);
    if (declaration) return declaration;
    throw new Error(`${call}: there is no uniform ${show(name)}. ${this.#listed()}`);
  }

  #listed(): string {
    const all = [...this.#source.declarations.values()].map(describe);
    return `The program has ${all.join(', ') || 'none'}.`;
  }
}

function same(first: UniformValue, second: UniformValue): boolean {
  if (first === second || first instanceof Texture2D) return first === second;
  const [ours, theirs] = [first as number[], second as number[]];
  if (ours.length !== theirs.length) return false;
  for (let i = 0; i < ours.length; i++) if (ours[i] !== theirs[i]) return false;
  return true;
}

/**
 * A game's own shader. It is a state too, so nodes can share it as it is.
 *
 *     const flash = new GLProgram(`
 *       uniform float uAmount;
 *       vec4 shade() {
 *         vec4 color = sampleTexture(vUv) * vColor;
 *         return mix(color, color.aaaa, uAmount);
 *       }`);
 *     ship.setShaderProgram(flash.with({ uAmount: 0.5 }));
 *
 * `new GLProgram<'uAmount'>(…)` makes a misspelt uniform a type error. Uniforms may be `float`,
 * `int` and `bool`, their vectors, `mat2` to `mat4`, arrays of these, and up to 8 of `sampler2D`.
 * Their values are read when the frame is painted. A draw call with a shader takes 8 pictures.
 *
 * `gl_FragCoord.y` runs up on the screen, and down in an effect or a render texture. A vertex
 * function can read `vUv`, `vColor`, `uTime` and uniforms of its own. Culling and hit testing go by
 * the unmoved node.
 */
export class GLProgram<Name extends string = string> extends GLProgramState<Name> {
  /** @param fragment GLSL ES 3.00 that defines `vec4 shade()`, or a Cocos2d-x fragment shader. */
  constructor(fragment: string, { uniforms, vertex, name }: GLProgramOptions<Name> = {}) {
    super(new ShaderSource(fragment, vertex, name), uniforms);
  }
}
