import type { Shader } from '../graphics/shader.ts';
import { plainShader } from '../webgl/shading.ts';

/**
 * One-channel fields are grey, or white with the distance in alpha, so the lesser of the median and
 * alpha serves them too. Beside a three-channel field, alpha is 1 or nearly the same distance.
 */
const DISTANCE_FIELD = `
uniform float uRange;
vec4 shade() {
  vec4 field = sampleTexture(vUv);
  float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
  vec2 texels = vUv / texelSize();
  float texelsPerPixel = sqrt(.5 * (dot(dFdx(texels), dFdx(texels)) + dot(dFdy(texels), dFdy(texels))));
  float pixels = (min(median, field.a) - .5) * max(uRange / texelsPerPixel, 1.);
  return vColor * clamp(pixels + .5, 0., 1.);
}`;

/** @param range Texels from the least distance to the greatest. */
export function distanceFieldShader(range: number): Shader {
  return plainShader(DISTANCE_FIELD, { uRange: range });
}
