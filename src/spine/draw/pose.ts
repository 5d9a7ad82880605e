import * as spine from '@esotericsoftware/spine-core';
import { BlendFactor, BlendFunc, Mesh, type Texture2D } from '../../index.ts';

/** Floats for each vertex of a `Mesh`. */
const STRIDE = 5;
const QUAD = [0, 1, 2, 2, 3, 0];
/** By Spine's `BlendMode`. */
const BLENDS: readonly BlendFunc[] = [
  BlendFunc.ALPHA_PREMULTIPLIED,
  { src: BlendFactor.ONE, dst: BlendFactor.ONE },
  BlendFunc.MULTIPLY,
  BlendFunc.SCREEN,
];

/** Slots that follow each other in the draw order and are painted alike. */
export class Part {
  readonly mesh = new Mesh();
  blend = BLENDS[0];
  /** What black becomes, packed as a vertex's colour is. 0 leaves it black. */
  dark = 0;
  /** The place in the draw order of the first slot. */
  order = 0;
}

let clipper: spine.SkeletonClipping | undefined;
/** Where an attachment's corners go before they are clipped. */
const unclipped: number[] = [];

function pack(r: number, g: number, b: number, a: number): number {
  return (
    (r * 255 + 0.5) | ((g * 255 + 0.5) << 8) | ((b * 255 + 0.5) << 16) | ((a * 255 + 0.5) << 24)
  );
}

/** What a skeleton looks like at one moment, as meshes in its own space. */
export class Pose {
  /** Only the first `count` are in use. */
  readonly parts: Part[] = [];
  count = 0;
  /** Around all that is drawn. */
  readonly bounds = { x: 0, y: 0, width: 0, height: 0 };

  /** @param breaks Slots after which something else is drawn, so that a new part must start. */
  fill(skeleton: spine.Skeleton, breaks?: ReadonlyMap<spine.Slot, unknown>): this {
    clipper ??= new spine.SkeletonClipping();
    this.count = 0;
    const { drawOrder } = skeleton;
    let open: Part | null = null;
    for (let order = 0; order < drawOrder.length; order++) {
      const slot = drawOrder[order];
      const attachment = slot.bone.active ? slot.attachment : null;
      if (
        attachment instanceof spine.MeshAttachment ||
        attachment instanceof spine.RegionAttachment
      ) {
        open = this.#add(slot, attachment, order, open);
      }
      if (attachment instanceof spine.ClippingAttachment) clipper.clipStart(slot, attachment);
      else clipper.clipEndWithSlot(slot);
      if (breaks?.has(slot)) open = null;
    }
    clipper.clipEnd();
    this.#finish();
    return this;
  }

  /** @returns The part that the next slot may join. */
  #add(
    slot: spine.Slot,
    attachment: spine.MeshAttachment | spine.RegionAttachment,
    order: number,
    open: Part | null,
  ): Part | null {
    const { color: own, darkColor, bone } = slot;
    const [whole, base] = [bone.skeleton.color, attachment.color];
    const alpha = whole.a * own.a * base.a;
    if (!(alpha > 0)) return open;
    const color = pack(
      whole.r * own.r * base.r * alpha,
      whole.g * own.g * base.g * alpha,
      whole.b * own.b * base.b * alpha,
      alpha,
    );

    attachment.sequence?.apply(slot, attachment);
    const texture = attachment.region!.texture as Texture2D;
    const blend = BLENDS[slot.data.blendMode];
    const dark = darkColor ? pack(darkColor.r, darkColor.g, darkColor.b, 0) : 0;
    if (!open || open.mesh.texture !== texture || open.blend !== blend || open.dark !== dark) {
      open = this.parts[this.count++] ??= new Part();
      open.mesh.clear();
      open.mesh.texture = texture;
      open.blend = blend;
      open.dark = dark;
      open.order = order;
    }

    const { mesh } = open;
    const { uvs } = attachment;
    const triangles = attachment instanceof spine.MeshAttachment ? attachment.triangles : QUAD;
    if (!clipper!.isClipping()) {
      const at = mesh.vertexCount * STRIDE;
      append(mesh, uvs, triangles, color);
      place(slot, attachment, mesh.vertices, at, STRIDE);
      return open;
    }
    unclipped.length = uvs.length;
    place(slot, attachment, unclipped, 0, 2);
    clipper!.clipTrianglesUnpacked(unclipped, triangles, triangles.length, uvs);
    const { clippedVertices, clippedUVs, clippedTriangles } = clipper!;
    let at = mesh.vertexCount * STRIDE;
    append(mesh, clippedUVs, clippedTriangles, color);
    for (let i = 0; i < clippedVertices.length; i += 2, at += STRIDE) {
      mesh.vertices[at] = clippedVertices[i];
      mesh.vertices[at + 1] = clippedVertices[i + 1];
    }
    return open;
  }

  #finish(): void {
    let left = Infinity;
    let bottom = Infinity;
    let right = -Infinity;
    let top = -Infinity;
    for (let i = 0; i < this.count; i++) {
      const { vertices, vertexCount } = this.parts[i].mesh.seal();
      for (let at = 0; at < vertexCount * STRIDE; at += STRIDE) {
        const x = vertices[at];
        const y = vertices[at + 1];
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < bottom) bottom = y;
        if (y > top) top = y;
      }
    }
    if (left > right) left = bottom = right = top = 0;
    const { bounds } = this;
    bounds.x = left;
    bounds.y = bottom;
    bounds.width = right - left;
    bounds.height = top - bottom;
  }
}

function place(
  slot: spine.Slot,
  attachment: spine.MeshAttachment | spine.RegionAttachment,
  out: spine.NumberArrayLike,
  at: number,
  stride: number,
): void {
  if (attachment instanceof spine.RegionAttachment) {
    attachment.computeWorldVertices(slot, out, at, stride);
  } else {
    attachment.computeWorldVertices(slot, 0, attachment.worldVerticesLength, out, at, stride);
  }
}

/** Adds vertices and their triangles, and leaves their positions to the caller. */
function append(
  mesh: Mesh,
  uvs: ArrayLike<number>,
  triangles: ArrayLike<number>,
  color: number,
): void {
  const { vertexCount: first, indexCount } = mesh;
  const count = uvs.length >> 1;
  mesh.reserve(count, triangles.length);
  const { vertices, colors, indices } = mesh;
  for (let i = 0, at = first * STRIDE; i < count; i++, at += STRIDE) {
    vertices[at + 3] = uvs[2 * i];
    vertices[at + 4] = uvs[2 * i + 1];
    colors[first + i] = color;
  }
  for (let i = 0; i < triangles.length; i++) indices[indexCount + i] = first + triangles[i];
  mesh.vertexCount += count;
  mesh.indexCount += triangles.length;
}
