export type { RawDraw } from './draw-list.ts';
export { BlendFactor, BlendFunc } from './material.ts';
export { Projection } from './projection.ts';
export type { Shader, UniformValue } from './shader.ts';
export { type FrameSlice, SpriteFrame, type SpriteFrameExtras } from './sprite-frame.ts';
export {
  type Pixels,
  type TexParameters,
  Texture2D,
  type TextureFilter,
  type TextureOptions,
  type TextureSource,
  type TextureWrap,
} from './texture.ts';
