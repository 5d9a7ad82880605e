import { EMPTY, QUAD } from '../graphics/geometry-data.ts';

/** Reads a run's quad, whose second texel is `rest`. */
const QUAD_CORNER = `
vec2 quadCorner(usampler2D data, int quad, uvec4 rest) {
  vec4 uv = floats(data, quad + 2);
  vec2 c = corner();
  vUv = uv.xy + uv.zw * vec2(c.x, 1. - c.y);
  vColor = unpack(rest.z);
  return mat2(floats(data, quad)) * c + uintBitsToFloat(rest.xy);
}`;

export const PRIMITIVES = `${QUAD_CORNER}
uniform usampler2D uPrimitives;
vec2 primitiveCorner(int at) {
  uvec4 last = fetch(uPrimitives, at + 3);
  if (last.w == ${QUAD}u) return quadCorner(uPrimitives, at, fetch(uPrimitives, at + 1));
  int nth = last.w == ${EMPTY}u ? 0 : min(gl_VertexID & 3, 2);
  vec4 vertex = floats(uPrimitives, at + nth);
  vUv = vertex.zw;
  vColor = unpack(nth == 0 ? last.x : nth == 1 ? last.y : last.z);
  return vertex.xy;
}`;

export const RUN = `${QUAD_CORNER}
vec4 place() {
  int quad = (gl_VertexID >> 2) * 3;
  uvec4 rest = fetch(uRun, quad + 1);
  vec2 p = quadCorner(uRun, quad, rest);
  vColor *= unpack(uPaint.x);
  vSurface = uPaint.y | rest.w;
  return vec4(p, 0, 1);
}`;

export const MESH = `
vec4 place() {
  vec4 vertex = placeVertex();
  vColor *= unpack(uPaint.x);
  vSurface |= uPaint.y;
  return vertex;
}`;
