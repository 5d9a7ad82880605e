import { HALF_PIXEL } from '../graphics/pixel-grid.ts';
import {
  FLIP_X,
  FLIP_Y,
  GROUP_SHIFT,
  INDEX_MASK,
  MAX_GROUPS,
  ROTATED,
  SNAPPED,
} from '../graphics/quad-layout.ts';
import { ADDS_LIGHT, DATA_WIDTH, PRIMITIVE_SHIFT, SURFACE_SHIFT, TIMES_ALPHA } from './units.ts';

const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp usampler2D;
`;

/** No varying is flat: on Metal and Direct3D that has the browser rework every draw call. */
const VERTEX = `${HEADER}
uniform mat4 uMatrix;
uniform uvec2 uPaint;
out vec2 vUv;
out vec4 vColor;
out float vSurfaceNumber;
uint vSurface;
vec4 unpack(uint color) { return vec4(uvec4(color, color >> 8, color >> 16, color >> 24) & 255u) / 255.; }
`;

const PULLING = `${VERTEX}
uniform usampler2D uRun;
uvec4 fetch(usampler2D data, int i) {
  return texelFetch(data, ivec2(i % ${DATA_WIDTH}, i / ${DATA_WIDTH}), 0);
}
vec4 floats(usampler2D data, int i) { return uintBitsToFloat(fetch(data, i)); }
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1); }
`;

/**
 * Takes a pivot from a point that is two doubles. Each is split into a float of its leading bits and a
 * float of the rest, which is added once the pivot has cancelled most of the first. The clamp keeps a
 * compiler from adding them the other way round.
 */
const LESS_PIVOT = `vec2 lessPivot(uvec4 doubles, vec2 pivot) {
  uvec2 low = doubles.xz, high = doubles.yw, minus = high & 0x80000000u;
  uvec2 exponent = clamp(high >> 20 & 2047u, 949u, 1150u) - 896u;
  vec2 leading = uintBitsToFloat(minus | exponent << 23 | (high & 0xfffffu) << 3 | low >> 29);
  vec2 rest = vec2(low & 0x1fffffffu) * uintBitsToFloat(minus | exponent - 52u << 23);
  return clamp(leading - pivot, -1e30, 1e30) + rest;
}`;

/**
 * How vertices reach the GPU.
 * - `table`: the shader pulls them from the stage's records.
 * - `run`: it pulls them from a long run's own texture.
 * - `stream`: they are written in world space in every frame.
 * - `mesh`: they stay in a large mesh's own buffers.
 */
export type Feed = 'table' | 'run' | 'stream' | 'mesh';

const TABLE = `
uniform usampler2D uRecords, uOrder, uPositions, uSpaces, uFrames;
uniform vec4 uGroups[${MAX_GROUPS * 2}];
uniform vec4 uGrid;
${LESS_PIVOT}
vec2 frameCorner(int look) {
  int frame = (look & ${INDEX_MASK}) * 2;
  vec4 box = floats(uFrames, frame), uv = floats(uFrames, frame + 1);
  vec2 c = corner();
  vUv = uv.xy + uv.zw * ((look & ${ROTATED}) == 0 ? vec2(c.x, 1. - c.y) : c.yx);
  vColor = vec4(1);
  return box.xy + box.zw * c;
}
vec4 place() {
  int quad = gl_VertexID >> 2;
  uvec4 entries = fetch(uOrder, quad >> 1);
  uvec2 entry = (quad & 1) == 0 ? entries.xy : entries.zw;
  int slot = int(entry.x & ${(1 << SURFACE_SHIFT) - 1}u), nth = int(entry.y >> ${PRIMITIVE_SHIFT});
  int space = int(entry.y & ${(1 << PRIMITIVE_SHIFT) - 1}u) * 2;
  uvec4 rest = fetch(uRecords, slot * 2 + 1);
  int look = int(rest.w), group = (look >> ${GROUP_SHIFT} & ${MAX_GROUPS - 1}) * 2;
  vec2 p;
  if (nth == 0) p = frameCorner(look);
  else p = primitiveCorner(((look & ${INDEX_MASK}) + nth - 1) * 4);
  vColor *= unpack(rest.z);
  vSurface = entry.x >> ${SURFACE_SHIFT};

  vec2 flips = vec2(bvec2(look & ${FLIP_X}, look & ${FLIP_Y}));
  vec4 origin = floats(uSpaces, space + 1);
  vec2 position = lessPivot(fetch(uPositions, slot), origin.zw), offset = uintBitsToFloat(rest.xy);
  mat2 own = mat2(floats(uRecords, slot * 2)), parent = mat2(floats(uSpaces, space));
  mat2 outer = mat2(uGroups[group]);
  p = outer * (parent * (own * (flips + (1. - 2. * flips) * p) + offset + position) + origin.xy);
  if (uGrid.w > 0. || (look & ${SNAPPED}) != 0) {
    vec2 start = outer * (parent * (own * flips + offset + position) + origin.xy);
    vec2 pixels = (start + uGroups[group + 1].xy - uGrid.xy) * uGrid.z;
    p += (floor(pixels + ${HALF_PIXEL}) - pixels) / uGrid.z;
  }
  return vec4(p + uGroups[group + 1].xy, 0, 1);
}`;

const VERTICES = `${VERTEX}
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec2 aUv;
layout(location = 2) in vec4 aColor;
layout(location = 3) in uint aSurface;
vec4 placeVertex() {
  vUv = aUv;
  vColor = aColor;
  vSurface = aSurface;
  return vec4(aPosition, 1);
}`;

const PLAIN_PROJECT = 'vec4 project(vec4 vertex) { return uMatrix * vertex; }';

/**
 * A pixel whose centre lies on the edge of a hard-edged frame would be a toss between that frame and
 * its neighbour in the texture. So such a vertex keeps an eighth of a pixel away from every centre.
 * `uPixels` is the viewport's size, and a bit for each unit whose texture has hard edges.
 */
const MAIN = `
uniform ivec3 uPixels;
void main() {
  vec4 p = project(place());
  if ((uPixels.z >> int(vSurface & 31u) & 1) != 0 && p.w > 0.) {
    vec2 radius = vec2(uPixels.xy) / 2., apart = fract((p.xy / p.w + 1.) * radius) - .5;
    vec2 kept = mix(min(apart, -.125), max(apart, .125), greaterThan(apart, vec2(${0.5 - HALF_PIXEL})));
    p.xy += (kept - apart) / radius * p.w;
  }
  gl_Position = p;
  vSurfaceNumber = float(vSurface);
}`;

const NO_PRIMITIVES = 'vec2 primitiveCorner(int at) { return vec2(0); }';
const AS_WRITTEN = 'vec4 place() { return placeVertex(); }';

/**
 * @param own For a run or a mesh, GLSL that defines `place()`, which sets the varyings and returns the
 * vertex. For the table, GLSL that defines `primitiveCorner`.
 */
export function vertexShader(feed: Feed, project = PLAIN_PROJECT, own?: string): string {
  const place =
    feed === 'table'
      ? PULLING + (own ?? NO_PRIMITIVES) + TABLE
      : (feed === 'run' ? PULLING : VERTICES) + (own ?? AS_WRITTEN);
  return `${place}\n${project}${MAIN}`;
}

/** Samplers take only constant indices, so choose by halving. */
export function callAmong(name: string, argument: string, from: number, to: number): string {
  if (to - from === 1) return `${name}(uTextures[${from}], ${argument})`;
  const middle = (from + to) >> 1;
  const low = callAmong(name, argument, from, middle);
  const high = callAmong(name, argument, middle, to);
  return `((vSurface & 31u) < ${middle}u ? ${low} : ${high})`;
}

const PLAIN_SHADE = 'vec4 shade() { return sampleTexture(vUv) * vColor; }';

export function fragmentShader(textures: number, testsAlpha: boolean, shade = PLAIN_SHADE): string {
  return `${HEADER}
uniform sampler2D uTextures[${textures}];
uniform float uAlphaThreshold;
in vec2 vUv;
in vec4 vColor;
in float vSurfaceNumber;
uint vSurface;
out vec4 outColor;
vec4 sampleTexture(vec2 uv) { return ${callAmong('texture', 'uv', 0, textures)}; }
${shade}
void main() {
  vSurface = uint(vSurfaceNumber + .5);
  vec4 color = shade();
  ${testsAlpha ? 'if (color.a <= uAlphaThreshold) discard;' : ''}
  outColor = vec4(
    color.rgb * ((vSurface & ${TIMES_ALPHA}u) == 0u ? 1. : color.a),
    (vSurface & ${ADDS_LIGHT}u) == 0u ? color.a : 0.);
}`;
}

/** Each point is one texel, carried as an attribute. The viewport is that of the largest data texture. */
export const SCATTER_VERTEX = `${HEADER}
layout(location = 0) in int aTexel;
layout(location = 1) in uvec4 aValue;
flat out uvec4 vValue;
void main() {
  vec2 texel = vec2(aTexel % ${DATA_WIDTH}, aTexel / ${DATA_WIDTH}) + .5;
  gl_Position = vec4(texel * 2. / ${DATA_WIDTH}. - 1., 0, 1);
  gl_PointSize = 1.;
  vValue = aValue;
}`;

export const SCATTER_FRAGMENT = `${HEADER}
flat in uvec4 vValue;
out uvec4 outValue;
void main() { outValue = vValue; }`;
