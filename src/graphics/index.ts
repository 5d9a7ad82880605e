export type { RawDraw } from './draw-list.ts';
export { BlendFactor, BlendFunc } from './material.ts';
export { Mesh } from './mesh.ts';
export { type FramePolygon, PolygonInfo } from './polygon-info.ts';
export { Projection } from './projection.ts';
export { QuadRun } from './quad-run.ts';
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
