export type { BatchBreak, DrawCall, TextureMemory } from '../webgl/diagnostics.ts';
export { ClippingNode } from './clipping/clipping-node.ts';
export { ClippingRectangleNode } from './clipping/clipping-rectangle-node.ts';
export { beginClip, beginRectangleClip } from './clipping/clips.ts';
export { readDrawCalls, readTextureMemory } from './diagnostics.ts';
export { BlurEffect, GlowEffect } from './filters/blur-effects.ts';
export { ColorMatrixEffect, GreyEffect } from './filters/color-effects.ts';
export type { Effect } from './filters/effect.ts';
export { EffectNode } from './filters/effect-node.ts';
export { OutlineEffect } from './filters/outline-effect.ts';
export * from './grid/index.ts';
export { encodePng } from './painting/png.ts';
export { RenderTexture, type RenderTextureOptions } from './render-texture.ts';
export {
  GLProgram,
  type GLProgramOptions,
  GLProgramState,
  type Uniforms,
} from './shaders/gl-program.ts';
export type { UniformInput } from './shaders/uniforms.ts';
