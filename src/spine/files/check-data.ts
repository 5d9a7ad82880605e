/** Faults that the runtime's parsers let through, and that would only show in the middle of a game. */
import * as spine from '@esotericsoftware/spine-core';
import { AssetError } from '../../index.ts';
import { checkLimit, MAX_BONE_DEPTH, MAX_PARTS, MAX_VERTICES } from './limits.ts';

export function checkData(data: spine.SkeletonData): void {
  const { bones, slots, ikConstraints, transformConstraints, pathConstraints } = data;
  const lists = { bones, slots, ikConstraints, transformConstraints, pathConstraints };
  for (const [name, list] of Object.entries({ ...lists, physics: data.physicsConstraints })) {
    checkLimit(list.length, MAX_PARTS, 'entries', name);
  }
  const depths: number[] = [];
  for (const { index, parent, name } of bones) {
    depths[index] = parent ? depths[parent.index] + 1 : 1;
    checkLimit(depths[index], MAX_BONE_DEPTH, 'levels of bones', `bones.${name}`);
  }
  for (const { name, step } of data.physicsConstraints) {
    // The runtime takes steps of this length until it has caught up with the frame.
    if (!(step >= 0.001))
      throw new AssetError('its fps must be from 1 to 1,000.', `physics.${name}`);
  }
  for (const skin of data.skins) {
    for (const { slotIndex, name, attachment } of skin.getAttachments()) {
      const fault = faultOf(attachment, bones.length);
      if (fault) throw new AssetError(fault, `skins.${skin.name}.${slots[slotIndex].name}.${name}`);
    }
  }

  // Playing each timeline once finds those of bones, slots and constraints that do not exist.
  const skeleton = new spine.Skeleton(data);
  skeleton.updateWorldTransform(spine.Physics.none);
  const { MixBlend, MixDirection } = spine;
  for (const animation of data.animations) {
    const { duration, timelines, name } = animation;
    try {
      if (!(duration < Infinity)) throw new Error('a key has no time');
      animation.apply(skeleton, 0, duration, false, [], 1, MixBlend.setup, MixDirection.mixIn);
      for (const timeline of timelines) {
        if (!(timeline instanceof spine.DrawOrderTimeline)) continue;
        if (!timeline.drawOrders.every((order) => !order || isOrderOf(order, slots.length))) {
          throw new Error('a draw order moves a slot out of range');
        }
      }
    } catch (cause) {
      const reason = `it is damaged (${(cause as Error).message}).`;
      throw new AssetError(reason, `animations.${name}`, { cause });
    }
  }
}

function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}

function isOrderOf(order: ArrayLike<number>, count: number): boolean {
  return order.length === count && Array.from(order).every((slot) => isIndex(slot, count));
}

function faultOf(attachment: spine.Attachment, boneCount: number): string | null {
  const { sequence } = attachment as Partial<spine.RegionAttachment>;
  if (sequence?.regions.length === 0) return 'its sequence has no pictures.';
  if (!(attachment instanceof spine.VertexAttachment)) return null;
  const { bones, worldVerticesLength } = attachment;
  // Each vertex is a count, and then that many bones.
  for (let at = 0; bones && at < bones.length;) {
    for (let left = bones[at++]; left > 0; left--) {
      const bone = bones[at++];
      if (!isIndex(bone, boneCount)) return `a vertex names bone ${bone} of ${boneCount}.`;
    }
  }
  if (!(attachment instanceof spine.MeshAttachment)) return null;
  const { triangles } = attachment;
  const count = worldVerticesLength / 2;
  if (triangles.length % 3 !== 0 || count % 1 !== 0)
    return 'its last triangle or vertex is cut short.';
  if (count > MAX_VERTICES) return `${count} vertices is over the limit of 65,536.`;
  const stray = triangles.find((vertex) => !isIndex(vertex, count));
  return stray === undefined ? null : `a triangle names vertex ${stray} of ${count}.`;
}
