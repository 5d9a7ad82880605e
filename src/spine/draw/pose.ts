import * as spine from '@esotericsoftware/spine-core';
import { BlendFactor, BlendFunc, Mesh, type Texture2D } from '../../index.ts';
import * as skinner from './skinner.ts';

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

type Picture = spine.MeshAttachment | spine.RegionAttachment;

/** Where one attachment lies in a mesh. While that stays the same, only its positions are written. */
class Range {
  mesh: Mesh | null = null;
  picture: Picture | null = null;
  region: spine.TextureRegion | null = null;
  color = 0;
  firstVertex = 0;
  firstIndex = 0;
}

let clipper: spine.SkeletonClipping | undefined;
/** Where an attachment's corners go before they are clipped. */
let unclipped = new Float32Array(0);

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
  /** Many nodes draw it, and it is not filled again. */
  isShared = false;
  /** Around all that is drawn. */
  readonly bounds = { x: 0, y: 0, width: 0, height: 0 };
  /** By place in the draw order, as the last fill left them. */
  readonly #ranges: Range[] = [];

  /** @param breaks Slots after which something else is drawn, so that a new part must start. */
  fill(skeleton: spine.Skeleton, breaks?: ReadonlyMap<spine.Slot, unknown>): this {
    clipper ??= new spine.SkeletonClipping();
    skinner.begin(skeleton);
    this.count = 0;
    const { drawOrder } = skeleton;
    let open: Part | null = null;
    for (let order = 0; order < drawOrder.length; order++) {
      const slot = drawOrder[order];
      const attachment = slot.bone.active ? slot.attachment : null;
      const range = (this.#ranges[order] ??= new Range());
      const color = isPicture(attachment) ? colorOf(slot, attachment) : 0;
      if (color === 0) {
        range.mesh = null;
      } else {
        const picture = attachment as Picture;
        picture.sequence?.apply(slot, picture);
        open = this.#partFor(slot, picture, order, open);
        const { mesh } = open;
        const from = mesh.vertexCount * STRIDE;
        if (clipper.isClipping()) addClipped(mesh, slot, picture, color, range);
        else add(mesh, slot, picture, color, range);
        skinner.include(mesh.vertices, from, mesh.vertexCount * STRIDE, STRIDE);
      }
      if (attachment instanceof spine.ClippingAttachment) clipper.clipStart(slot, attachment);
      else clipper.clipEndWithSlot(slot);
      if (breaks?.has(slot)) open = null;
    }
    clipper.clipEnd();
    for (let i = 0; i < this.count; i++) this.parts[i].mesh.seal();
    const { box } = skinner;
    if (box[0] > box[2]) box.fill(0);
    const { bounds } = this;
    bounds.x = box[0];
    bounds.y = box[1];
    bounds.width = box[2] - box[0];
    bounds.height = box[3] - box[1];
    return this;
  }

  /** The open part if the slot is painted as that is, and otherwise a new one. */
  #partFor(slot: spine.Slot, picture: Picture, order: number, open: Part | null): Part {
    const { darkColor } = slot;
    const texture = picture.region!.texture as Texture2D;
    const blend = BLENDS[slot.data.blendMode];
    const dark = darkColor ? pack(darkColor.r, darkColor.g, darkColor.b, 0) : 0;
    if (open?.mesh.texture === texture && open.blend === blend && open.dark === dark) return open;
    const part = (this.parts[this.count++] ??= new Part());
    part.mesh.clear();
    part.mesh.texture = texture;
    part.blend = blend;
    part.dark = dark;
    part.order = order;
    return part;
  }
}

function isPicture(attachment: spine.Attachment | null): attachment is Picture {
  return attachment instanceof spine.MeshAttachment || attachment instanceof spine.RegionAttachment;
}

/** Packed and premultiplied. */
function colorOf({ color: own, bone }: spine.Slot, { color: base }: Picture): number {
  const whole = bone.skeleton.color;
  const alpha = whole.a * own.a * base.a;
  const red = whole.r * own.r * base.r;
  const green = whole.g * own.g * base.g;
  const blue = whole.b * own.b * base.b;
  return pack(red * alpha, green * alpha, blue * alpha, alpha);
}

function trianglesOf(picture: Picture): number[] {
  return picture instanceof spine.MeshAttachment ? picture.triangles : QUAD;
}

function place(
  slot: spine.Slot,
  picture: Picture,
  out: Float32Array,
  at: number,
  stride: number,
): void {
  const { deform } = slot;
  const bone = slot.bone.data.index;
  if (picture instanceof spine.RegionAttachment)
    skinner.rigid(picture.offset, bone, out, at, stride);
  else if (picture.bones) skinner.weighted(picture, deform, out, at, stride);
  else skinner.rigid(deform.length > 0 ? deform : picture.vertices, bone, out, at, stride);
}

function add(mesh: Mesh, slot: spine.Slot, picture: Picture, color: number, range: Range): void {
  const { vertexCount, indexCount } = mesh;
  const { uvs, region } = picture;
  const isKept =
    range.mesh === mesh &&
    range.picture === picture &&
    range.region === region &&
    range.firstVertex === vertexCount &&
    range.firstIndex === indexCount;
  if (isKept) {
    mesh.vertexCount += uvs.length >> 1;
    if (range.color !== color) mesh.colors.fill(color, vertexCount, mesh.vertexCount);
    mesh.indexCount += trianglesOf(picture).length;
  } else {
    append(mesh, uvs, trianglesOf(picture), color);
    range.mesh = mesh;
    range.picture = picture;
    range.region = region;
    range.firstVertex = vertexCount;
    range.firstIndex = indexCount;
  }
  range.color = color;
  place(slot, picture, mesh.vertices, vertexCount * STRIDE, STRIDE);
}

function addClipped(
  mesh: Mesh,
  slot: spine.Slot,
  picture: Picture,
  color: number,
  range: Range,
): void {
  const { uvs } = picture;
  const triangles = trianglesOf(picture);
  if (unclipped.length < uvs.length) unclipped = new Float32Array(uvs.length);
  place(slot, picture, unclipped.fill(0, 0, uvs.length), 0, 2);
  clipper!.clipTrianglesUnpacked(unclipped, triangles, triangles.length, uvs);
  const { clippedVertices, clippedUVs, clippedTriangles } = clipper!;
  let at = mesh.vertexCount * STRIDE;
  append(mesh, clippedUVs, clippedTriangles, color);
  for (let i = 0; i < clippedVertices.length; i += 2, at += STRIDE) {
    mesh.vertices[at] = clippedVertices[i];
    mesh.vertices[at + 1] = clippedVertices[i + 1];
  }
  range.mesh = null;
}

/** Adds vertices and their triangles, all at the origin. */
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
    vertices[at] = vertices[at + 1] = 0;
    vertices[at + 3] = uvs[2 * i];
    vertices[at + 4] = uvs[2 * i + 1];
    colors[first + i] = color;
  }
  for (let i = 0; i < triangles.length; i++) indices[indexCount + i] = first + triangles[i];
  mesh.vertexCount += count;
  mesh.indexCount += triangles.length;
}
