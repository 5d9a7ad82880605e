// The official runtime with none of copra's shortcuts, to compare with.
import * as spine from '@esotericsoftware/spine-core';

export class PlainSkeleton {
  constructor(data) {
    this.skeleton = new spine.Skeleton(data);
    this.state = new spine.AnimationState(new spine.AnimationStateData(data));
  }

  update(dt) {
    this.state.update(dt);
    this.skeleton.update(dt);
    this.state.apply(this.skeleton);
    this.skeleton.updateWorldTransform(spine.Physics.update);
  }

  /** The corners of every visible triangle, as x and y in turn. */
  triangles() {
    const clipper = new spine.SkeletonClipping();
    const corners = [];
    for (const slot of this.skeleton.drawOrder) {
      const attachment = slot.bone.active && slot.getAttachment();
      if (attachment instanceof spine.ClippingAttachment) {
        clipper.clipStart(slot, attachment);
        continue;
      }
      if (attachment?.uvs && slot.color.a * attachment.color.a * 255 >= 0.5) {
        let { triangles = [0, 1, 2, 2, 3, 0] } = attachment;
        let points = new Float32Array(attachment.worldVerticesLength ?? 8);
        if (!attachment.triangles) attachment.computeWorldVertices(slot, points, 0, 2);
        else attachment.computeWorldVertices(slot, 0, points.length, points, 0, 2);
        if (clipper.isClipping()) {
          clipper.clipTriangles(points, triangles, triangles.length);
          [points, triangles] = [clipper.clippedVertices, clipper.clippedTriangles];
        }
        for (const vertex of triangles) corners.push(points[2 * vertex], points[2 * vertex + 1]);
      }
      clipper.clipEndWithSlot(slot);
    }
    return corners;
  }
}
