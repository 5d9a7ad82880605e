import { finite } from '../../support/checks.ts';
import { GLProgram, GLProgramState } from '../shaders/gl-program.ts';

// Colour beyond the alpha is added light, which is mixed apart. Filtering leaves a trace of alpha
// beside an edge, so anything under half a step of a byte is clear.
const COLOR_MATRIX = `
uniform mat4 uFactors;
uniform vec4 uOffsets;
vec4 shade() {
  vec4 color = sampleTexture(vUv) * vColor;
  vec3 paint = min(color.rgb, color.a);
  vec3 light = clamp((vec4(color.rgb - paint, 0) * uFactors).rgb, 0., 1.);
  if (color.a < .5 / 255.) return vec4(light, 0);
  color = clamp(vec4(paint / color.a, color.a) * uFactors + uOffsets, 0., 1.);
  return vec4(color.rgb * color.a + light, color.a);
}`;

/** How bright red, green and blue look: Rec. 709. */
const LUMA = [0.2126, 0.7152, 0.0722];

let program: GLProgram | undefined;

/** Mixes each pixel's channels. It needs no neighbours, so it also suits `setShaderProgram`. */
export class ColorMatrixEffect extends GLProgramState {
  readonly reach = 0;
  #matrix: readonly number[] = [];

  constructor(matrix: readonly number[] = greyMatrix(0)) {
    super((program ??= new GLProgram(COLOR_MATRIX, { name: 'colour matrix' })));
    this.#setMatrix('ColorMatrixEffect', matrix);
  }

  /**
   * @param matrix Four rows, for the new red, green, blue and alpha. Each has a factor for the old
   * four and then an offset. Channels run 0-1, with straight alpha. Clear pixels stay clear.
   */
  setMatrix(matrix: readonly number[]): void {
    this.#setMatrix('setMatrix', matrix);
  }

  getMatrix(): readonly number[] {
    return this.#matrix;
  }

  #setMatrix(call: string, matrix: readonly number[]): void {
    if (matrix?.length !== 20)
      throw new RangeError(`${call}: expected 4 rows of 5 numbers, in one list.`);
    this.#matrix = Array.from(matrix, (value) => finite(call, value));
    super.setUniform(
      'uFactors',
      this.#matrix.filter((_, i) => i % 5 < 4),
    );
    super.setUniform(
      'uOffsets',
      this.#matrix.filter((_, i) => i % 5 === 4),
    );
  }
}

/** Drains the colour. */
export class GreyEffect extends ColorMatrixEffect {
  #amount: number;

  constructor(amount = 1) {
    super(greyMatrix(finite('GreyEffect', amount)));
    this.#amount = amount;
  }

  /** @param amount 0 changes nothing and 1 is all grey. Below 0, colours grow stronger. */
  setAmount(amount: number): void {
    this.setMatrix(greyMatrix(finite('setAmount', amount)));
    this.#amount = amount;
  }

  getAmount(): number {
    return this.#amount;
  }
}

function greyMatrix(amount: number): number[] {
  const row = (own: number): number[] => [
    ...LUMA.map((luma, channel) => luma * amount + (channel === own ? 1 - amount : 0)),
    0,
    0,
  ];
  return [...row(0), ...row(1), ...row(2), 0, 0, 0, 1, 0];
}
