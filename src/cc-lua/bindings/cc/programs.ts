/** Shaders: the programs, their uniforms, and which node has which. */
import { make } from '../../../cc/base/class.ts';
import { Texture2D } from '../../../cc/assets/texture.ts';
import { GLProgram, GLProgramState, shaderCache } from '../../../cc/effects/shaders.ts';
import type { Node } from '../../../cc/nodes/node.ts';
import { nativeShader } from '../../../cc/nodes/state.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { textIn } from '../bridge/framework.ts';
import { Ref } from './ref.ts';

/** Of Cocos's own programs, only this one looks different from a plain sprite. */
const GREY = 'ShaderUIGrayScale';

function programNamed(name: string): GLProgram | null {
  if (shaderCache.getProgram(name) || !name.startsWith('Shader'))
    return shaderCache.getProgram(name);
  const program = make(GLProgram);
  if (name === GREY) program[nativeShader] = new copra.GreyEffect();
  shaderCache.addProgram(program, name);
  return program;
}

function programOf(_vertex: string, fragment: string): GLProgram {
  const program = make(GLProgram);
  program.initWithString('', fragment);
  return program;
}

function stateOf(program: GLProgram | null): GLProgramState | null {
  return program && GLProgramState.getOrCreateWithGLProgram(program);
}

export function setProgram(node: Node, given: object | null): void {
  node.setGLProgramState((given instanceof GLProgram ? stateOf(given) : given) ?? null);
}

export function programStateOf(node: Node): GLProgramState {
  const own = node.getGLProgramState();
  return own instanceof GLProgramState
    ? own
    : stateOf(programNamed('ShaderPositionTextureColor_noMVP'))!;
}

/** A table with x, y, z and w is a vector. A texture may come as what its `getName` gave. */
function setUniform(this: GLProgram | GLProgramState, name: string, ...values: never[]): void {
  const first: Partial<Record<'x' | 'y' | 'z' | 'w', number>> = values[0];
  const isVector = typeof first === 'object' && !(first instanceof Texture2D) && 'x' in first;
  if (!isVector) return this.setUniform(name, ...values);
  this.setUniform(
    name,
    [first.x, first.y, first.z, first.w].filter((each) => each !== undefined),
  );
}

function uniformSetters<Kind extends string>(...kinds: Kind[]) {
  const entries = kinds.map((kind) => [`setUniform${kind}`, setUniform]);
  return Object.fromEntries(entries) as Record<`setUniform${Kind}`, typeof setUniform>;
}

/** @internal */
export const programClasses = {
  GLProgram: bind(GLProgram, Ref, {
    statics: {
      create: (vertex?: string, fragment?: string) =>
        fragment ? programOf(vertex!, textIn(fragment)) : make(GLProgram),
      createWithByteArrays: programOf,
      createWithFilenames: (vertex: string, fragment: string) =>
        programOf(vertex, textIn(fragment)),
    },
    methods: {
      initWithByteArrays(vertex: string, fragment: string) {
        return this.initWithString(vertex, fragment);
      },
      initWithFilenames(vertex: string, fragment: string) {
        return this.initWithString(vertex, textIn(fragment));
      },
      getUniformLocation: (name: string) => name,
      getUniform: (name: string) => ({ location: name, name }),
      ...uniformSetters('LocationF32', 'LocationI32', 'LocationWith1f', 'LocationWith1i'),
      ...uniformSetters('LocationWith2f', 'LocationWith3f', 'LocationWith4f'),
      ...needless('bindAttribLocation', 'reset'),
    },
  }),
  GLProgramState: bind(GLProgramState, Ref, {
    statics: {
      getOrCreateWithGLProgramName: (name: string) => stateOf(programNamed(name)),
      getOrCreateWithShaders: (vertex: string, fragment: string) =>
        stateOf(programOf(vertex, textIn(fragment))),
    },
    methods: {
      clone() {
        return make(GLProgramState, this.getGLProgram()!);
      },
      ...uniformSetters('Int', 'Float', 'Vec2', 'Vec3', 'Vec4', 'Mat4', 'Texture'),
      ...needless('apply', 'applyUniforms'),
    },
  }),
  GLProgramCache: bind(shaderCache, Ref, {
    methods: {
      getGLProgram: programNamed,
      getProgram: programNamed,
      addGLProgram: shaderCache.addProgram,
      ...needless('loadDefaultGLPrograms', 'reloadDefaultGLPrograms'),
    },
  }),
};
