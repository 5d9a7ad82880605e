import { Color4B, type Rgba } from '../../math/color.ts';
import { nonNegative } from '../../support/checks.ts';
import { Creatable } from '../../support/create.ts';
import { GLProgram, type GLProgramState } from '../shaders/gl-program.ts';
import { type Effect, POINT_SIZE } from './effect.ts';

/** A Gaussian has all but faded this many standard deviations out. */
const REACH = 3;

// A Gaussian along one axis. Each tap falls between two texels, and so reads both.
const BLURRED = `
uniform vec2 uAxis;
uniform float uRadius;
vec4 blurred() {
  vec2 texel = texelSize() * uAxis;
  float sigma = uRadius * dot(${POINT_SIZE} / texelSize(), uAxis);
  float stride = max(1., sigma * ${REACH}. / 96.);
  vec4 sum = sampleTexture(vUv) * stride;
  float total = stride;
  for (float at = stride; at <= sigma * ${REACH}.; at += 2. * stride) {
    vec2 pair = vec2(at, at + stride) / sigma;
    pair = exp(-.5 * pair * pair) * stride;
    float weight = pair.x + pair.y;
    vec2 offset = texel * (at + stride * pair.y / weight);
    sum += (sampleTextureLod(vUv + offset, 0.) + sampleTextureLod(vUv - offset, 0.)) * weight;
    total += 2. * weight;
  }
  return sum / total;
}`;

const BLUR = `${BLURRED}
vec4 shade() { return blurred(); }`;

const GLOW = `${BLURRED}
uniform vec4 uColor;
uniform float uStrength;
vec4 shade() { return vec4(uColor.rgb, 1) * uColor.a * min(blurred().a * uStrength, 1.); }`;

/** Two passes, across and then up. */
class Gaussian extends Creatable implements Effect {
  readonly passes: readonly GLProgramState[];
  #radius = 0;

  constructor(call: string, radius: number, second: string) {
    super();
    this.passes = [BLUR, second].map(
      (source, axis) => new GLProgram(source, { uniforms: { uAxis: [1 - axis, axis] } }),
    );
    this.#setRadius(call, radius);
  }

  get reach(): number {
    return this.#radius * REACH;
  }

  /** @param radius The standard deviation, as in CSS's `blur()`, in points of the node. */
  setRadius(radius: number): void {
    this.#setRadius('setRadius', radius);
  }

  getRadius(): number {
    return this.#radius;
  }

  #setRadius(call: string, radius: number): void {
    this.#radius = nonNegative(call, 'the radius', radius);
    for (const pass of this.passes) pass.setUniform('uRadius', radius);
  }
}

export class BlurEffect extends Gaussian {
  constructor(radius = 4) {
    super('BlurEffect', radius, BLUR);
  }
}

/** A soft halo of one colour behind the picture. */
export class GlowEffect extends Gaussian {
  readonly keepsOriginal = true;
  #color: Color4B;

  /** @param strength Multiplies the halo's alpha. At 2 it is solid where it meets a straight edge. */
  constructor(color: Rgba = { r: 255, g: 255, b: 255 }, radius = 6, strength = 2) {
    super('GlowEffect', radius, GLOW);
    this.passes[1].setUniform('uColor', color);
    this.passes[1].setUniform('uStrength', nonNegative('GlowEffect', 'the strength', strength));
    this.#color = Color4B.from(color);
  }

  setColor(color: Rgba): void {
    this.passes[1].setUniform('uColor', color);
    this.#color = Color4B.from(color);
  }

  getColor(): Color4B {
    return this.#color;
  }

  setStrength(strength: number): void {
    this.passes[1].setUniform('uStrength', nonNegative('setStrength', 'the strength', strength));
  }

  getStrength(): number {
    return this.passes[1].getUniform('uStrength') as number;
  }
}
