import { type DrawItem, type ItemList, shownKindOf } from '../graphics/draw-list.ts';
import * as graphics from '../graphics/internal.ts';
import type { BlendFunc, Material } from '../graphics/material.ts';
import {
  EMPTY,
  PRIMITIVE_SIZE,
  QUAD,
  RUN_COLOR,
  RUN_QUAD_SIZE,
  type RunData,
  VERTEX_SIZE,
} from '../graphics/geometry-data.ts';
import type { Paint } from '../graphics/paint.ts';
import { worldMatrixAt } from '../graphics/record-matrix.ts';
import type { Shader } from '../graphics/shader.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { type Color4B, multiplyPacked, unpackColor } from '../math/color.ts';
import { Mat4 } from '../math/mat4.ts';
import { identityMatrix } from '../math/matrix.ts';
import { cornersOf, Rect } from '../math/rect.ts';
import type { Vec3 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import type { Director } from './director.ts';

export interface DrawnShape {
  readonly kind: 'quad' | 'triangles';
  readonly node: Node | null;
  readonly texture: Texture2D;
  readonly frame: SpriteFrame | null;
  /**
   * In world space. A quad has its four corners, anticlockwise from the picture's bottom left;
   * triangles have three points each.
   */
  readonly points: readonly Vec3[];
  /** Premultiplied. For triangles, what multiplies the colour of each vertex. */
  readonly color: Color4B;
  readonly blend: BlendFunc;
  readonly shader: Shader | null;
}

export interface DrawnScope {
  readonly kind: 'clip' | 'target' | 'camera' | 'raw';
  readonly node: Node | null;
  readonly content: readonly Drawn[];
  readonly stencil: readonly Drawn[];
}

export type Drawn = DrawnShape | DrawnScope;

const UNIT_SQUARE = /* @__PURE__ */ new Rect(0, 0, 1, 1);

/**
 * What the last frame drew, back to front, with or without a view. Call it before changing the
 * scene again. Things well outside the screen are culled, and so are not listed.
 */
export function readDrawList(director: Director): Drawn[] {
  const read = (list: ItemList | null): Drawn[] =>
    (list?.items.slice(0, list.length) ?? []).flatMap((item): Drawn[] => {
      const { kind } = item;
      const node = item.owner as Node | null;
      if (kind === 'span') return readSpan(director, item);
      if (kind === 'run') return readRun(item);
      if (kind === 'mesh') return [readMesh(item)];
      if (kind !== 'quad')
        return [
          {
            kind: shownKindOf(kind),
            node,
            content: read(item.content),
            stencil: read(item.stencil),
          },
        ];
      return [frameShape(node, item.frame!, new Mat4(item.matrix), item.color, item.material)];
    });
  return read(director[internal.drawList].root);
}

function readSpan(
  { [internal.stage]: stage, [internal.drawList]: drawList }: Director,
  { from, to }: DrawItem,
): Drawn[] {
  const { quads } = stage;
  const { paints } = quads;
  const primitives = quads.primitives!;
  return Array.from(quads.order.subarray(from, to)).flatMap((slot) => {
    const row = stage.slots.rows[slot];
    if (!row) return [];
    const { node } = row;
    const matrix = new Mat4(worldMatrixAt(identityMatrix(), drawList, slot));
    const [look, index, color] = [quads.looks[slot], quads.indexAt(slot), quads.colorAt(slot)];
    if (look >= 0)
      return frameShape(
        node,
        quads.frames.items[index]!,
        matrix,
        color,
        paints.items[look]!.material,
      );

    const shapes: DrawnShape[] = [];
    let points: Vec3[] = [];
    for (
      let nth = index;
      nth < index + quads.lengthAt(slot) && primitives.kindAt(nth) !== EMPTY;
      nth++
    ) {
      const paint = paints.items[primitives.paints[nth]]!;
      const at = nth * PRIMITIVE_SIZE;
      if (primitives.kindAt(nth) === QUAD) {
        shapes.push(readQuad(node, primitives, at, matrix, color, paint));
        continue;
      }
      // Triangles in a row with one paint are one shape.
      if (
        shapes.at(-1)?.points !== points ||
        primitives.paints[nth - 1] !== primitives.paints[nth]
      ) {
        const { texture, material } = paint;
        const frame = row.extras?.drawable ? null : row.frame;
        points = [];
        shapes.push({
          kind: 'triangles',
          node,
          texture,
          frame,
          points,
          color: unpackColor(color),
          ...material,
        });
      }
      for (let corner = at; corner < at + 12; corner += 4) {
        const [x, y] = primitives.floats.subarray(corner);
        points.push(matrix.transformPoint({ x, y }));
      }
    }
    return shapes;
  });
}

function readRun({ owner, run: drawn, matrix, color, material }: DrawItem): Drawn[] {
  const run = drawn!.recipe?.toQuads() ?? drawn!;
  const paint = { texture: run.texture, material };
  return Array.from({ length: run.count }, (_, index) =>
    readQuad(owner as Node, run, index * RUN_QUAD_SIZE, new Mat4(matrix), color, paint),
  );
}

function readQuad(
  node: Node,
  { floats, words }: Pick<RunData, 'floats' | 'words'>,
  at: number,
  matrix: Mat4,
  color: number,
  { texture, material }: Paint,
): DrawnShape {
  const [a, b, c, d, tx, ty] = floats.subarray(at);
  const placed = matrix.multiply(Mat4.fromAffine({ a, b, c, d, tx, ty }));
  const tint = multiplyPacked(words[at + RUN_COLOR], color);
  return quadShape(node, texture, null, placed, UNIT_SQUARE, tint, material);
}

function readMesh({ owner, mesh, frame, matrix, color, material }: DrawItem): Drawn {
  const { indices, indexCount, vertices, texture } = mesh!;
  const placed = new Mat4(matrix);
  const points = Array.from(indices.subarray(0, indexCount), (index) => {
    const [x, y, z] = vertices.subarray(index * VERTEX_SIZE);
    return placed.transformPoint({ x, y, z });
  });
  const node = owner as Node;
  return {
    kind: 'triangles',
    node,
    texture,
    frame,
    points,
    color: unpackColor(color),
    ...material,
  };
}

function frameShape(
  node: Node | null,
  frame: SpriteFrame,
  matrix: Mat4,
  color: number,
  material: Material,
): Drawn {
  return quadShape(node, frame.texture, frame, matrix, frame[graphics.box], color, material);
}

function quadShape(
  node: Node | null,
  texture: Texture2D,
  frame: SpriteFrame | null,
  matrix: Mat4,
  box: Rect,
  color: number,
  material: Material,
): DrawnShape {
  const points = cornersOf(box).map((corner) => matrix.transformPoint(corner));
  return { kind: 'quad', node, texture, frame, points, color: unpackColor(color), ...material };
}
