import { GLProgram, type GLProgramState, type Rgb } from '../../index.ts';

let program: GLProgram<'uDark'> | undefined;
const value = [0, 0, 0];

/** A shader that tints white with the vertex's colour, and black with a colour of its own. */
export function createTwoColorShader(): GLProgramState<'uDark'> {
  program ??= new GLProgram<'uDark'>(
    `uniform vec3 uDark;
    vec4 shade() {
      vec4 color = sampleTexture(vUv);
      return color * vColor + vec4((color.a - color.rgb) * uDark * vColor.a, 0);
    }`,
    { name: 'two-colour tint' },
  );
  return program.with();
}

/** @param dark Packed, with red in the lowest byte. */
export function setDarkColor(shader: GLProgramState<'uDark'>, dark: number, tint: Rgb): void {
  value[0] = ((dark & 255) * tint.r) / 255 ** 2;
  value[1] = (((dark >> 8) & 255) * tint.g) / 255 ** 2;
  value[2] = ((dark >> 16) * tint.b) / 255 ** 2;
  shader.setUniform('uDark', value);
}
