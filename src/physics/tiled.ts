/** Static bodies from what was drawn in Tiled. Each shape's user data is the `TMXShape` it came from. */
import { cornersOf, Rect } from '../math/rect.ts';
import type { Vec2 } from '../math/vec2.ts';
import { show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { TMXLayer } from '../tilemap/layer.ts';
import { notALayer } from '../tilemap/not-a-layer.ts';
import type { TMXShape } from '../tilemap/shapes.ts';
import { PhysicsBody } from './body.ts';
import { signedArea } from './geometry/convex.ts';
import { SHORTEST_EDGE, SMALLEST_AREA } from './geometry/piece.ts';
import { PHYSICSBODY_MATERIAL_DEFAULT as STANDARD, type PhysicsMaterial } from './material.ts';
import type { PhysicsShape } from './shape.ts';
import { PhysicsShapeEdgeChain, PhysicsShapePolygon } from './shapes.ts';

/**
 * A body for the node in whose space the objects are: the map, for an object group's. Points, and
 * objects with no size, are left out. Each shape's `getUserData()` is the Tiled shape that it came
 * from, with its type and properties.
 * @example map.setPhysicsBody(createBodyFromObjects(map.getObjectGroup('walls')!.getObjects()));
 */
export function createBodyFromObjects(
  objects: readonly TMXShape[],
  material = STANDARD,
): PhysicsBody {
  if (!Array.isArray(objects as unknown)) {
    throw new TypeError(
      `createBodyFromObjects: expected a group's getObjects(), got ${show(objects)}.`,
    );
  }
  const body = new PhysicsBody();
  body.setType('static');
  body[internal.hasCornerOrigin] = true;
  for (const object of objects) {
    const shape = shapeOf(object, material);
    if (shape) body.addShape(shape).setUserData(object);
  }
  return body;
}

/**
 * A body for a tile layer, as it is now. Rectangles that are alike and side by side become one, so
 * that nothing catches on the seams of a floor.
 * @param isSolid Which tiles without collision shapes fill their cell. By default all, if no tile of
 * the layer has shapes, and otherwise none.
 */
export function createBodyFromTiles(
  layer: TMXLayer,
  material = STANDARD,
  isSolid?: (gid: number) => boolean,
): PhysicsBody {
  if (!layer?.forEachTile) throw notALayer('createBodyFromTiles', layer);
  const drawn: TMXShape[] = [];
  const bare: Vec2[] = [];
  layer.forEachTile((gid, cell) => {
    const shapes = layer.getCollisionShapesAt(cell);
    drawn.push(...shapes);
    if (shapes.length === 0 && (isSolid?.(gid) ?? true)) bare.push(cell);
  });
  const filled = isSolid || drawn.length === 0 ? bare.map((cell) => fill(layer, cell)) : [];
  return createBodyFromObjects(mergeRects([...drawn, ...filled]), material);
}

function shapeOf(object: TMXShape, material: PhysicsMaterial): PhysicsShape | null {
  const { shape, outline, name } = object;
  if (outline.every((point) => point.distance(outline[0]) < SHORTEST_EDGE)) return null;
  // A rectangle with no height is how some draw a line.
  const isFlat =
    Math.abs(signedArea(outline)) < SMALLEST_AREA && (shape !== 'polygon' || outline.length < 4);
  try {
    if (shape === 'polyline' || isFlat) return new PhysicsShapeEdgeChain(outline, material, 0);
    return new PhysicsShapePolygon(outline, material);
  } catch (cause) {
    const label = name ? `"${name}"` : 'id' in object ? `with id ${show(object.id)}` : 'of a tile';
    throw new RangeError(`The ${shape} ${label} cannot be a body. ${(cause as Error).message}`, {
      cause,
    });
  }
}

function fill(layer: TMXLayer, cell: Vec2): TMXShape {
  if (layer.getLayerOrientation() !== 'orthogonal') {
    throw new Error(
      `createBodyFromTiles: the cells of ${layer.getDescription()} are not rectangles. Give its tiles collision shapes in Tiled.`,
    );
  }
  const { x, y } = layer.getPositionAt(cell);
  const { width, height } = layer.getMapTileSize();
  const outline = cornersOf(new Rect(x, y, width, height));
  return { name: '', type: '', shape: 'rect', outline, properties: {} };
}

/** Joins upright rectangles into rows, and then rows of one width into blocks. */
function mergeRects(shapes: readonly TMXShape[]): TMXShape[] {
  const others: TMXShape[] = [];
  let boxes: Box[] = [];
  for (const shape of shapes) {
    const [xs, ys] = [shape.outline.map(({ x }) => snap(x)), shape.outline.map(({ y }) => snap(y))];
    if (shape.shape !== 'rect' || new Set(xs).size !== 2 || new Set(ys).size !== 2)
      others.push(shape);
    else {
      const kind = JSON.stringify([shape.name, shape.type, shape.properties]);
      const [min, max] = [Math.min, Math.max].map((pick) => [pick(...xs), pick(...ys)]);
      boxes.push({ shape, kind, min, max });
    }
  }
  for (const axis of [0, 1]) boxes = joinAlong(axis, boxes);
  const merged = boxes.map(({ shape, min: [x, y], max }) => ({
    ...shape,
    outline: cornersOf(new Rect(x, y, max[0] - x, max[1] - y)),
  }));
  return [...merged, ...others];
}

interface Box {
  readonly shape: TMXShape;
  readonly kind: string;
  readonly min: number[];
  readonly max: number[];
}

function joinAlong(axis: number, boxes: Box[]): Box[] {
  const lastInLane = new Map<string, Box>();
  return boxes
    .sort((a, b) => a.min[axis] - b.min[axis])
    .filter((box) => {
      const lane = `${box.min[1 - axis]} ${box.max[1 - axis]} ${box.kind}`;
      const last = lastInLane.get(lane);
      if (!last || last.max[axis] < box.min[axis]) return lastInLane.set(lane, box);
      last.max[axis] = Math.max(last.max[axis], box.max[axis]);
      return false;
    });
}

/** Flipped tiles carry rounding errors. */
function snap(value: number): number {
  return Math.round(value * 1024) / 1024;
}
