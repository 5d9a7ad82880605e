export { Color3B, Color4B, packPremultiplied, type Rgb, type Rgba } from './color.ts';
export { type AffineTransform, Mat4, type Mat4Like } from './mat4.ts';
export { Random } from './random.ts';
export { Rect, type RectLike } from './rect.ts';
export { clamp, lerp } from './scalar.ts';
export { Size, type SizeLike } from './size.ts';
export { type Point, type Point3, Vec2, Vec3 } from './vec2.ts';
