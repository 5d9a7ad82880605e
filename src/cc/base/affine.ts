/** 2D transforms as plain objects. */
import * as copra from '../../index.ts';
import { p, type Point, type Rect, rect, type Size, size } from './geometry.ts';

type Affine = copra.AffineTransform;

export function affineTransformMake(
  a: number,
  b: number,
  c: number,
  d: number,
  tx: number,
  ty: number,
): Affine {
  return { a, b, c, d, tx, ty };
}

export function affineTransformMakeIdentity(): Affine {
  return affineTransformMake(1, 0, 0, 1, 0, 0);
}

export {
  affineTransformMake as AffineTransform,
  affineTransformMakeIdentity as affineTransformIdentity,
};

export function pointApplyAffineTransform(point: Point, t: Affine): Point;
export function pointApplyAffineTransform(x: number, y: number, t: Affine): Point;
export function pointApplyAffineTransform(...args: (number | Point | Affine)[]): Point {
  const { a, b, c, d, tx, ty } = args.pop() as Affine;
  const { x, y } = p(...(args as [number, number]));
  return p(a * x + c * y + tx, b * x + d * y + ty);
}

export function sizeApplyAffineTransform({ width, height }: Size, t: Affine): Size {
  const { x, y } = pointApplyAffineTransform(width, height, { ...t, tx: 0, ty: 0 });
  return size(x, y);
}

export function rectApplyAffineTransform({ x, y, width, height }: Rect, t: Affine): Rect {
  const corners = [p(x, y), p(x + width, y), p(x, y + height), p(x + width, y + height)];
  return rect(copra.Rect.around(corners.map((corner) => pointApplyAffineTransform(corner, t))));
}

/** `first`, and then `second`. */
export function affineTransformConcat(first: Affine, second: Affine): Affine {
  return copra.Mat4.fromAffine(second).multiply(copra.Mat4.fromAffine(first)).toAffine();
}

export function affineTransformConcatIn(first: Affine, second: Affine): Affine {
  return Object.assign(first, affineTransformConcat(first, second));
}

export function affineTransformTranslate(t: Affine, x: number, y: number): Affine {
  return affineTransformConcat(affineTransformMake(1, 0, 0, 1, x, y), t);
}

export function affineTransformScale(t: Affine, x: number, y: number): Affine {
  return affineTransformConcat(affineTransformMake(x, 0, 0, y, 0, 0), t);
}

export function affineTransformRotate(t: Affine, radians: number): Affine {
  const { x, y } = copra.Vec2.forAngle(radians);
  return affineTransformConcat(affineTransformMake(x, y, -y, x, 0, 0), t);
}

export function affineTransformInvert(t: Affine): Affine {
  return copra.Mat4.fromAffine(t).getInversed().toAffine();
}

export function affineTransformEqualToTransform(first: Affine, second: Affine): boolean {
  return (['a', 'b', 'c', 'd', 'tx', 'ty'] as const).every((key) => first[key] === second[key]);
}

// The names before 3.0 was final.
export {
  affineTransformConcat as AffineTransformConcat,
  affineTransformEqualToTransform as AffineTransformEqualToTransform,
  affineTransformInvert as AffineTransformInvert,
  affineTransformMake as AffineTransformMake,
  affineTransformMakeIdentity as AffineTransformIdentity,
  affineTransformMakeIdentity as AffineTransformMakeIdentity,
  affineTransformRotate as AffineTransformRotate,
  affineTransformScale as AffineTransformScale,
  affineTransformTranslate as AffineTransformTranslate,
  pointApplyAffineTransform as PointApplyAffineTransform,
  rectApplyAffineTransform as RectApplyAffineTransform,
  sizeApplyAffineTransform as SizeApplyAffineTransform,
};
