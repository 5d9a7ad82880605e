/** Tiled's objects in the engine's terms: the map's space, y up. */
import type {
  ObjectData,
  TMXProperties,
  TMXShapeKind,
  TMXText,
  TMXValue,
} from '../formats/tiled/model.ts';
import { Mat4 } from '../math/mat4.ts';
import { cornersOf, Rect } from '../math/rect.ts';
import { RADIANS } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { matrixOf, type Pose } from './pose.ts';
import type { Tile } from './tiles.ts';

const ROUND_POINTS = 24;

/** A shape drawn in Tiled, with offsets, flips, rotation and an isometric slant all applied. */
export interface TMXShape {
  readonly name: string;
  readonly type: string;
  readonly shape: TMXShapeKind;
  /**
   * The four corners of a rect, from its own bottom left; the points of a polygon or a polyline; 24
   * points around an ellipse or a capsule; or the one point.
   */
  readonly outline: readonly Vec2[];
  readonly properties: TMXProperties;
}

/** A node of this size, anchored at its bottom left, at x, y and with this rotation covers the object. */
export interface TMXObject extends TMXShape {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  /** Without flip bits. 0 unless the object shows a tile. */
  readonly gid: number;
  readonly text: TMXText | null;
  /** As in Cocos, custom properties are also fields, unless their name is taken. */
  readonly [property: string]: TMXValue | object | null | undefined;
}

/** Takes a point in Tiled's pixels to a space with y up. */
export type Projection = (point: Point) => Vec2;

/** Takes a point measured from the object's x, y to where it ends up. Tiled rotates after projecting. */
export function placerOf(object: ObjectData, project: Projection): Projection {
  const pivot = project(object);
  return ({ x, y }) =>
    turnAbout(pivot, object.rotation, project({ x: object.x + x, y: object.y + y }));
}

export function turnAbout(pivot: Point, degrees: number, point: Vec2): Vec2 {
  if (degrees === 0) return point;
  const [x, y] = [point.x - pivot.x, point.y - pivot.y];
  const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  return new Vec2(pivot.x + x * cos + y * sin, pivot.y - x * sin + y * cos);
}

export function shapeOf(object: ObjectData, place: Projection): TMXShape {
  const { name, type, shape, properties } = object;
  return { name, type, shape, properties, outline: outlineOf(object).map(place) };
}

/** @param place Takes a point of the pose's space to the space wanted. */
export function collisionShapesOf(tile: Tile, pose: Pose, place: Projection): TMXShape[] {
  const { width, height } = tile.frame.originalSize;
  const grid = tile.tileset.isometricGrid;
  const matrix = Mat4.fromAffine(matrixOf(pose));
  const project: Projection = ({ x, y }) =>
    grid
      ? new Vec2((((x - y) / grid.height + 1) * grid.width) / 2, grid.height - (x + y) / 2)
      : new Vec2(x, height - y);
  return (tile.data?.collision ?? []).map((object) => {
    const inTile = placerOf(object, project);
    return shapeOf(object, (point) => {
      const { x, y } = inTile(point);
      return place(matrix.transformPoint({ x: x / width, y: y / height }));
    });
  });
}

/** From the object's x, y, with y down. */
function outlineOf({ shape, width, height, points }: ObjectData): readonly Point[] {
  if (shape === 'point') return [Vec2.ZERO];
  if (shape === 'rect') return cornersOf(new Rect(0, height, width, -height));
  if (shape === 'polygon' || shape === 'polyline') return points;
  // A capsule is a circle pulled apart.
  const radiusX = (shape === 'ellipse' ? width : Math.min(width, height)) / 2;
  const radiusY = shape === 'ellipse' ? height / 2 : radiusX;
  return Array.from({ length: ROUND_POINTS }, (_, i) => {
    const angle = ((i + 0.5) / ROUND_POINTS) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), -Math.sin(angle)];
    return {
      x: (cos > 0 ? width - radiusX : radiusX) + cos * radiusX,
      y: (sin > 0 ? height - radiusY : radiusY) + sin * radiusY,
    };
  });
}
