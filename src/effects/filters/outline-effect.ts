import { Color4B, type Rgba } from '../../math/color.ts';
import { nonNegative } from '../../support/checks.ts';
import { Creatable } from '../../support/create.ts';
import { GLProgram, type GLProgramState } from '../shaders/gl-program.ts';
import { type Effect, POINT_SIZE } from './effect.ts';

// Looks for the highest alpha on rings around the pixel. A faded picture gets as faded a line, and
// none shows through it.
const OUTLINE = `
uniform vec4 uColor;
uniform float uWidth;
vec4 shade() {
  vec4 color = sampleTexture(vUv);
  vec2 reach = uWidth * ${POINT_SIZE};
  float pixels = max(reach.x / texelSize().x, reach.y / texelSize().y);
  float rings = clamp(ceil(pixels / 2.), 1., 6.);
  float nearby = color.a;
  for (float ring = rings; ring > 0. && nearby < 1.; ring--) {
    float taps = clamp(4. * ceil(pixels * ring / rings), 8., 48.);
    for (float tap = 0.; tap < taps; tap++) {
      float angle = tap / taps * 6.2831853;
      vec2 offset = vec2(cos(angle), sin(angle)) * reach * ring / rings;
      nearby = max(nearby, sampleTextureLod(vUv + offset, 0.).a);
    }
  }
  return color + vec4(uColor.rgb, 1) * uColor.a * (nearby - color.a);
}`;

/** A line of one colour around the picture. Above 12 pixels wide, hairlines get a ragged one. */
export class OutlineEffect extends Creatable implements Effect {
  readonly passes: readonly GLProgramState[];
  #color: Color4B;

  /** @param width Points of the node. */
  constructor(color: Rgba = { r: 0, g: 0, b: 0 }, width = 2) {
    super();
    const uniforms = { uColor: color, uWidth: nonNegative('OutlineEffect', 'the width', width) };
    this.passes = [new GLProgram(OUTLINE, { uniforms })];
    this.#color = Color4B.from(color);
  }

  get reach(): number {
    return this.getWidth();
  }

  setColor(color: Rgba): void {
    this.passes[0].setUniform('uColor', color);
    this.#color = Color4B.from(color);
  }

  getColor(): Color4B {
    return this.#color;
  }

  setWidth(width: number): void {
    this.passes[0].setUniform('uWidth', nonNegative('setWidth', 'the width', width));
  }

  getWidth(): number {
    return this.passes[0].getUniform('uWidth') as number;
  }
}
