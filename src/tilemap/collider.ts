import type { TMXProperties } from '../formats/tiled/model.ts';
import { cornersOf, Rect, type RectLike } from '../math/rect.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import { finite, nonNegative, show } from '../support/checks.ts';
import { type Axis, edgesOf, firstContact } from './edges.ts';
import { TMXLayer } from './layer.ts';
import { notALayer } from './not-a-layer.ts';
import { placerOf, shapeOf } from './shapes.ts';
import { TMXTiledMap } from './tiled-map.ts';

/** What a tile is, to decide whether it stops a box. */
export interface TileTraits {
  readonly gid: number;
  /** Its class in Tiled. */
  readonly type: string;
  readonly properties: TMXProperties;
  /** Whether it has shapes from Tiled's collision editor. */
  readonly hasShapes: boolean;
}

/**
 * The name of a property that is true on the tiles meant, or a test, which is run once for a tile.
 * A name that no tile of the map's tilesets has is refused, as a likely typo.
 */
export type TileFilter = string | ((tile: TileTraits) => unknown);

export interface TileColliderOptions {
  /** The tiles that stop a box. By default, all. */
  solid?: TileFilter;
  /** The tiles that stop only a box that comes down on them. By default, none. */
  oneWay?: TileFilter;
  /** Points that a box is lifted in one move to get over a ledge or up a slope. 0 by default. */
  stepHeight?: number;
}

/** Where a box has ended up, and for each of its sides the cell that stopped it, if one did. */
export interface BoxMove {
  /** Its bottom left. */
  x: number;
  y: number;
  left: Vec2 | null;
  right: Vec2 | null;
  bottom: Vec2 | null;
  top: Vec2 | null;
}

/** A slanting move is cut into steps of a cell, but into no more than this. */
const MAX_STEPS = 4096;
const NO_EDGES = /* @__PURE__ */ new Float64Array();
const SIDES = [
  ['left', 'right'],
  ['bottom', 'top'],
] as const;

/**
 * Moves boxes against the tiles of an orthogonal layer, with no physics world. A tile is its shapes
 * from Tiled's collision editor, or else its whole cell. Changes to the layer count at once.
 *
 *     const { x, y, bottom } = walls.move({ ...hero.getPosition(), width: 12, height: 20 }, step);
 */
export class TileCollider {
  readonly #layer: TMXLayer;
  readonly #map: TMXTiledMap;
  readonly #options: TileColliderOptions;
  readonly #stepHeight: number;
  readonly #cellSize: [number, number];
  /** The bottom of row 0. */
  readonly #rowZero: number;
  /** Points by which a tile's shapes may stick out of its cell. */
  readonly #overhang: number;
  /** By gid with its flips. */
  readonly #edges = new Map<number, Float64Array>();
  /** Of the box that is being moved: its bottom left, and its size. */
  readonly #at = new Float64Array(2);
  readonly #size = new Float64Array(2);
  readonly #cell = { x: 0, y: 0 };

  constructor(layer: TMXLayer, options: TileColliderOptions = {}) {
    let map: Node | null = layer instanceof TMXLayer ? layer : null;
    while (map && !(map instanceof TMXTiledMap)) map = map.getParent();
    if (!map) throw notALayer('TileCollider', layer);
    if (layer.getLayerOrientation() !== 'orthogonal') {
      throw new Error(
        `TileCollider: the map must be orthogonal, and is ${layer.getLayerOrientation()}.`,
      );
    }
    checkFilter('solid', options.solid, map);
    checkFilter('oneWay', options.oneWay, map);
    const { width, height } = layer.getMapTileSize();
    this.#layer = layer;
    this.#map = map;
    this.#options = { ...options };
    this.#stepHeight = nonNegative('TileCollider', 'stepHeight', options.stepHeight ?? 0);
    this.#cellSize = [width, height];
    this.#rowZero = layer.getPositionAt(Vec2.ZERO).y;
    this.#overhang = overhangOf(map, Math.min(width, height));
  }

  /**
   * Slides a box along whatever it meets. It passes through nothing, however far it goes, and a box
   * that starts inside a tile can leave it. A slanting move takes at most 4,096 steps, each of one
   * cell where that is enough.
   * @param box In the layer's space. It is not changed.
   */
  move(box: RectLike, motion: Point): BoxMove {
    const at = this.#at;
    at[0] = finite('move', box?.x);
    at[1] = finite('move', box.y);
    this.#size[0] = nonNegative('move', 'the width', box.width);
    this.#size[1] = nonNegative('move', 'the height', box.height);
    const dx = finite('move', motion?.x);
    const dy = finite('move', motion.y);
    const result: BoxMove = { x: 0, y: 0, left: null, right: null, bottom: null, top: null };
    const cells = Math.min(Math.abs(dx) / this.#cellSize[0], Math.abs(dy) / this.#cellSize[1]);
    const steps = Math.min(Math.ceil(cells), MAX_STEPS) || 1;
    for (let step = 0; step < steps; step++) {
      const across = this.#walk(dx / steps);
      if (across) result[SIDES[0][+(dx > 0)]] = across;
      const upright = this.#slide(1, dy / steps);
      if (upright) result[SIDES[1][+(dy > 0)]] = upright;
    }
    result.x = at[0];
    result.y = at[1];
    return result;
  }

  /** Slides sideways, and tries a step up if that is stopped while the box stands on something. */
  #walk(distance: number): Vec2 | null {
    const at = this.#at;
    const from = at[0];
    const stop = this.#slide(0, distance);
    if (!stop || this.#stepHeight === 0) return stop;
    const [x, y] = at;
    const isStanding = this.#slide(1, -this.#stepHeight / 1000) !== null;
    at[1] = y;
    if (!isStanding) return stop;
    this.#slide(1, this.#stepHeight);
    const higherStop = this.#slide(0, from + distance - x);
    this.#slide(1, y - at[1]);
    return higherStop;
  }

  /** Moves the box along one axis. @returns The cell that stopped it. */
  #slide(axis: Axis, distance: number): Vec2 | null {
    if (distance === 0) return null;
    const at = this.#at;
    const size = this.#size;
    const cell = this.#cell;
    const width = this.#cellSize[0];
    const height = this.#cellSize[1];
    const layer = this.#layer;
    const origin = layer.getLayerOrigin();
    const span = layer.getLayerSize();
    // A hair more than the swept box, so that a wall that it would just touch is seen.
    const margin = this.#overhang + width / 1000;
    const back = Math.min(distance, 0) - margin;
    const ahead = Math.max(distance, 0) + margin;
    const left = at[0] + (axis ? -margin : back);
    const right = at[0] + size[0] + (axis ? margin : ahead);
    const bottom = at[1] + (axis ? back : -margin);
    const top = at[1] + size[1] + (axis ? ahead : margin);
    const firstColumn = Math.max(Math.floor(left / width), origin.x);
    const lastColumn = Math.min(Math.floor(right / width), origin.x + span.width - 1);
    const firstRow = Math.max(Math.ceil((this.#rowZero - top) / height), origin.y);
    const lastRow = Math.min(
      Math.ceil((this.#rowZero - bottom) / height),
      origin.y + span.height - 1,
    );

    const sign = Math.sign(distance);
    const lead = sign > 0 ? size[axis] : 0;
    let end = at[axis] + distance;
    let stop: Vec2 | null = null;
    for (cell.y = firstRow; cell.y <= lastRow; cell.y++) {
      for (cell.x = firstColumn; cell.x <= lastColumn; cell.x++) {
        const edges = this.#edgesAt(cell);
        if (edges.length === 0) continue;
        const x = cell.x * width;
        const y = this.#rowZero - cell.y * height;
        const along = axis ? y : x;
        const side = at[1 - axis] - (axis ? x : y);
        const front = at[axis] + lead - along;
        const contact =
          firstContact(edges, axis, sign, front, side, side + size[1 - axis]) + along - lead;
        if (sign * contact > sign * end || (stop && contact === end)) continue;
        end = contact;
        stop = Vec2.from(cell);
      }
    }
    at[axis] = end;
    return stop;
  }

  /** From the cell's bottom left. */
  #edgesAt(cell: Point): Float64Array {
    const layer = this.#layer;
    const gid = layer.getTileGIDAt(cell);
    if (gid === 0) return NO_EDGES;
    const key = gid | layer.getTileFlagsAt(cell);
    let edges = this.#edges.get(key);
    if (!edges) this.#edges.set(key, (edges = this.#findEdges(gid, Vec2.from(cell))));
    return edges;
  }

  #findEdges(gid: number, cell: Point): Float64Array {
    const shapes = this.#layer.getCollisionShapesAt(cell).filter(({ shape }) => shape !== 'point');
    const properties = this.#map.getPropertiesForGID(gid) ?? {};
    const tile = {
      gid,
      type: this.#map.getTypeForGID(gid),
      properties,
      hasShapes: shapes.length > 0,
    };
    const passes = (filter: TileFilter): boolean =>
      Boolean(typeof filter === 'string' ? properties[filter] : filter(tile));
    const { solid, oneWay } = this.#options;
    const isOneWay = oneWay !== undefined && passes(oneWay);
    if (!isOneWay && solid !== undefined && !passes(solid)) return NO_EDGES;
    if (shapes.length === 0)
      return edgesOf(
        [{ points: cornersOf(new Rect(0, 0, ...this.#cellSize)), isClosed: true }],
        isOneWay,
      );
    const corner = this.#layer.getPositionAt(cell);
    const outlines = shapes.map(({ shape, outline }) => ({
      points: outline.map((point) => point.subtract(corner)),
      isClosed: shape !== 'polyline',
    }));
    return edgesOf(outlines, isOneWay);
  }
}

function checkFilter(option: string, filter: TileFilter | undefined, map: TMXTiledMap): void {
  if (typeof filter !== 'string') return;
  const tiles = map.getTileSets().flatMap((tileset) => [...tileset.tiles.values()]);
  const names = new Set(tiles.flatMap(({ properties }) => Object.keys(properties)));
  if (names.has(filter)) return;
  const known = names.size > 0 ? `They have ${[...names].map(show).join(', ')}` : 'They have none';
  throw new Error(
    `TileCollider: ${option} is ${show(filter)}, but no tile of the map's tilesets has a property of ` +
      `that name. ${known}. If that is as it should be, pass a function instead.`,
  );
}

/** At most, from the sizes of the tiles and shapes in a map's tilesets. */
function overhangOf(map: TMXTiledMap, cellSide: number): number {
  let most = 0;
  for (const { tiles, tileWidth, tileHeight, offset } of map.getTileSets()) {
    const side = Math.max(tileWidth, tileHeight);
    const base = Math.max(side - cellSide, 0) + Math.max(Math.abs(offset.x), Math.abs(offset.y));
    for (const { collision } of tiles.values()) {
      for (const object of collision) {
        for (const { x, y } of shapeOf(
          object,
          placerOf(object, ({ x, y }) => new Vec2(x, -y)),
        ).outline) {
          const outside = Math.max(-x, y, x - tileWidth, -y - tileHeight, 0);
          most = Math.max(most, base + outside);
        }
      }
    }
  }
  return most;
}
