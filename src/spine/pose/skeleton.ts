import * as spine from '@esotericsoftware/spine-core';

/** A skeleton in its setup pose, whose bones follow the rules of the editor that exported it. */
export function createSkeleton(data: spine.SkeletonData, skin: spine.Skin | null): spine.Skeleton {
  const skeleton = new spine.Skeleton(data);
  const [, major] = /^4\.2-from-([0-3]|4(?=\.[01]))/.exec(data.version ?? '') ?? [];
  if (major) skeleton.ikConstraints.forEach(bendAnyBones);
  if (+major < 3) useSpine2Bones(skeleton);
  if (skin) skeleton.setSkin(skin);
  skeleton.updateWorldTransform(spine.Physics.none);
  return skeleton;
}

/** Whether two skeletons of the same data hold the same values, physics aside. */
export function isSamePose(first: spine.Skeleton, second: spine.Skeleton): boolean {
  const [ours, theirs] = [first, second].map(valuesOf);
  return ours.every((value, i) => value === theirs[i] || Math.abs(+value! - +theirs[i]!) < 1e-4);
}

function valuesOf(skeleton: spine.Skeleton): unknown[] {
  const values: unknown[] = [];
  for (const { x, y, rotation, scaleX, scaleY, shearX, shearY, inherit } of skeleton.bones) {
    values.push(x, y, rotation, scaleX, scaleY, shearX, shearY, inherit);
  }
  for (const { data, attachment, color, darkColor, deform, sequenceIndex } of skeleton.drawOrder) {
    values.push(data.index, attachment, sequenceIndex, color.r, color.g, color.b, color.a);
    values.push(darkColor?.r, darkColor?.g, darkColor?.b);
    // A deform that was mixed out is left at rest, which is the same as none.
    const mesh = attachment as spine.VertexAttachment;
    values.push(
      deform.reduce(
        (sum, at, i) => sum + Math.abs(at - (mesh?.bones === null ? mesh.vertices[i] : 0)),
        0,
      ),
    );
  }
  for (const { mix, softness, bendDirection, compress, stretch } of skeleton.ikConstraints) {
    values.push(mix, softness, bendDirection, compress, stretch);
  }
  for (const mixes of skeleton.transformConstraints) {
    values.push(mixes.mixRotate, mixes.mixX, mixes.mixY);
    values.push(mixes.mixScaleX, mixes.mixScaleY, mixes.mixShearY);
  }
  for (const { position, spacing, mixRotate, mixX, mixY } of skeleton.pathConstraints) {
    values.push(position, spacing, mixRotate, mixX, mixY);
  }
  return values;
}

/** 4.2 leaves a chain of two bones unbent if either declines its parent's scale or rotation. */
function bendAnyBones(constraint: spine.IkConstraint): void {
  const { Normal } = spine.Inherit;
  if (constraint.bones.every(({ inherit }) => inherit === Normal)) return;
  constraint.apply2 = (parent, child, ...rest) => {
    const inherits = [parent.inherit, child.inherit];
    parent.inherit = child.inherit = Normal;
    spine.IkConstraint.prototype.apply2.call(constraint, parent, child, ...rest);
    [parent.inherit, child.inherit] = inherits;
    parent.update(spine.Physics.none);
    child.update(spine.Physics.none);
  };
}

/**
 * In Spine 2 nothing skews. A bone adds its parent's rotation to its own, multiplies their scales
 * axis by axis, and a flip mirrors it along the skeleton's axes. No later file can say that.
 */
function useSpine2Bones(skeleton: spine.Skeleton): void {
  const { Normal, NoScaleOrReflection, NoRotationOrReflection } = spine.Inherit;
  const worlds = skeleton.bones.map(() => ({
    rotation: 0,
    scaleX: 1,
    scaleY: 1,
    flipX: 1,
    flipY: 1,
  }));
  // The upgrade wrote each flip as a shear of 180°.
  const signOf = (shear: number): number => (Math.abs(shear) > 90 ? -1 : 1);
  for (const bone of skeleton.bones) {
    const world = worlds[bone.data.index];
    const outer = bone.parent && worlds[bone.parent.data.index];
    bone.updateWorldTransformWith = (x, y, rotation, scaleX, scaleY, shearX, shearY) => {
      // This sets the position, which is found in the same way.
      spine.Bone.prototype.updateWorldTransformWith.call(
        bone,
        x,
        y,
        rotation,
        scaleX,
        scaleY,
        shearX,
        shearY,
      );
      const { inherit } = bone;
      const turns = outer && (inherit === Normal || inherit === NoScaleOrReflection);
      const scales = outer && (inherit === Normal || inherit === NoRotationOrReflection);
      world.rotation = turns ? outer.rotation + rotation : rotation;
      world.scaleX = scales ? outer.scaleX * scaleX : scaleX;
      world.scaleY = scales ? outer.scaleY * scaleY : scaleY;
      world.flipX = (outer ? outer.flipX : skeleton.scaleX) * signOf(shearX);
      world.flipY = (outer ? outer.flipY : skeleton.scaleY) * signOf(shearY);
      const cos = spine.MathUtils.cosDeg(world.rotation);
      const sin = spine.MathUtils.sinDeg(world.rotation);
      bone.a = cos * world.scaleX * world.flipX;
      bone.b = -sin * world.scaleY * world.flipX;
      bone.c = sin * world.scaleX * world.flipY;
      bone.d = cos * world.scaleY * world.flipY;
    };
  }
}
