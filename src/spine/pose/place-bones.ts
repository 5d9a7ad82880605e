import * as spine from '@esotericsoftware/spine-core';

/**
 * Does what `skeleton.updateWorldTransform` does. Most bones have no shear and inherit all, and for
 * those the runtime takes twice the sines that are needed, and allocates seven numbers in a call.
 */
export function placeBones(skeleton: spine.Skeleton, physics: spine.Physics): void {
  const { Bone, Inherit, MathUtils } = spine;
  const usual = Bone.prototype.updateWorldTransformWith;
  for (const bone of skeleton.bones) {
    bone.ax = bone.x;
    bone.ay = bone.y;
    bone.arotation = bone.rotation;
    bone.ascaleX = bone.scaleX;
    bone.ascaleY = bone.scaleY;
    bone.ashearX = bone.shearX;
    bone.ashearY = bone.shearY;
  }
  // Bones and constraints, each after all that it depends on.
  for (const step of skeleton._updateCache) {
    const isPlain =
      step instanceof Bone &&
      step.parent !== null &&
      step.inherit === Inherit.Normal &&
      step.ashearX === 0 &&
      step.ashearY === 0 &&
      step.updateWorldTransformWith === usual;
    if (!isPlain) {
      step.update(physics);
      continue;
    }
    const { a, b, c, d, worldX, worldY } = step.parent!;
    const { ax, ay, ascaleX, ascaleY } = step;
    const radians = step.arotation * MathUtils.degRad;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    step.worldX = a * ax + b * ay + worldX;
    step.worldY = c * ax + d * ay + worldY;
    step.a = (a * cos + b * sin) * ascaleX;
    step.b = (b * cos - a * sin) * ascaleY;
    step.c = (c * cos + d * sin) * ascaleX;
    step.d = (d * cos - c * sin) * ascaleY;
  }
}
