/** Compiles a shader, and gives a program its uniforms. Shaders bring this, so a game without any does not bundle it. */
import * as internal from '../graphics/internal.ts';
import type { Material } from '../graphics/material.ts';
import type { Paint } from '../graphics/paint.ts';
import type { Shader, UniformValue } from '../graphics/shader.ts';
import { Texture2D } from '../graphics/texture.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';
import { holdFault } from '../support/faults.ts';
import type { Drawer } from './drawer.ts';
import { plugins } from './plugins.ts';
import type { Program } from './program.ts';
import type { Programs, Variants } from './programs.ts';
import { callAmong, type Feed } from './shaders.ts';
import { SHADED_TEXTURES } from './units.ts';
import { type Numbers, uniformSetter } from './uniform-setter.ts';

/** A shader of the engine's own, which needs none of the checks of a `GLProgram`. */
export function plainShader(source: string, uniforms: Record<string, UniformValue> = {}): Shader {
  enableShaders();
  return { source, uniforms, [internal.version]: 0 };
}

/** What the painter calls once a game has a shader. */
export const shading = { programFor, sourcesOf, loadUniforms, paintAlike, versionOf };

export function enableShaders(): void {
  plugins.shading ??= shading;
}

/** Whether two materials can share a draw call, though their shaders are different objects. */
function paintAlike({ blend, shader }: Material, other: Material): boolean {
  const sameBlend = blend.src === other.blend.src && blend.dst === other.blend.dst;
  return sameBlend && !!other.shader && !!shader?.[internal.equals]?.(other.shader);
}

/** Changes whenever a shader of these paints does. */
function versionOf(paints: readonly (Paint | undefined)[]): number {
  let version = 0;
  for (let i = 0; i < paints.length; i++)
    version += paints[i]?.material.shader?.[internal.version] ?? 0;
  return version;
}

const UNIFORMS = 'uniform mat4 uProjection;\nuniform float uTime;\n';

/** The GLSL that defines `shade` and `project`, each after what only shaders use. */
function sourcesOf(shader: Shader, samplers: number): [shade: string, project?: string] {
  const vertex = shader[internal.vertexSource];
  const shade = `${UNIFORMS}vec4 sampleTextureLod(vec2 uv, float lod) { return ${callAmong('textureLod', 'uv, lod', 0, samplers)}; }
vec2 texelSize() { return 1. / vec2(${callAmong('textureSize', '0', 0, samplers)}); }
#line 1
${shader.source}`;
  return [shade, vertex && UNIFORMS + vertex];
}

/** By fragment source, then by vertex source. Null for a shader that has failed. */
const compiled = new WeakMap<Programs, Map<string, Map<string | undefined, Variants | null>>>();

/** A shader that fails is reported once, and the default stands in. See `Programs.get`. */
export function programFor(
  shader: Shader,
  programs: Programs,
  feed: Feed,
  textureCount: number,
  testsAlpha: boolean,
  place?: string,
): Program {
  const { source, [internal.vertexSource]: vertexSource } = shader;
  let bySource = compiled.get(programs);
  if (!bySource) compiled.set(programs, (bySource = new Map()));
  let byVertex = bySource.get(source);
  if (!byVertex) bySource.set(source, (byVertex = new Map()));
  let variants = byVertex.get(vertexSource);
  if (variants === undefined) byVertex.set(vertexSource, (variants = new Map()));
  try {
    if (variants) return programs.get(feed, textureCount, testsAlpha, place, shader, variants);
  } catch (error) {
    byVertex.set(vertexSource, null);
    holdFault(error);
  }
  return programs.get(feed, textureCount, testsAlpha, place);
}

function loadUniforms(
  { uniforms }: Shader,
  drawer: Drawer,
  program: Program,
  model: ReadonlyMatrix,
): void {
  set(program, 'uTime', listOf(drawer.list!.time));
  set(program, 'uProjection', drawer.projection);
  set(program, 'uModel', model as Numbers);
  let unit = SHADED_TEXTURES;
  for (const name in uniforms) {
    const value = uniforms[name];
    if (value instanceof Texture2D) {
      drawer.bind(value, unit);
      set(program, name, listOf(unit++));
    } else {
      set(program, name, typeof value === 'number' ? listOf(value) : value);
    }
  }
}

const single = [0];

/** The result is reused. */
function listOf(value: number): number[] {
  single[0] = value;
  return single;
}

/** Sets a uniform of any type, unless it has these values already. */
function set({ gl, handle, loaded }: Program, name: string, values: Numbers): void {
  let uniform = loaded.get(name);
  if (!uniform) loaded.set(name, (uniform = { send: uniformSetter(gl, handle, name), sent: [] }));
  const { sent } = uniform;
  let changed = false;
  for (let i = 0; i < values.length; i++) {
    changed ||= sent[i] !== values[i];
    sent[i] = values[i];
  }
  if (changed) uniform.send(values);
}
