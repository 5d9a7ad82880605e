import { GID_MASK } from '../formats/tiled/gid.ts';
import type { ObjectData, ObjectGroupData, TMXText } from '../formats/tiled/model.ts';
import { rowOf } from '../scene/node.ts';
import type { SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Sprite } from '../sprites/sprite.ts';
import type { Label } from '../text/label.ts';
import type { MapContext } from './context.ts';
import { adopt, TMXMapLayer } from './map-layer.ts';
import { type Pose, poseOf } from './pose.ts';
import {
  collisionShapesOf,
  placerOf,
  type Projection,
  shapeOf,
  type TMXObject,
  type TMXShape,
  turnAbout,
} from './shapes.ts';
import { labelOf } from './text-object.ts';
import { TileSprite } from './tile-sprite.ts';
import type { Tile } from './tiles.ts';

interface TileObject {
  readonly tile: Tile;
  readonly pose: Pose;
  /** From the pose's space to the map's. */
  readonly place: Projection;
  readonly sprite: Sprite;
}

/** An object layer. Its objects are data in the map's space; those that show a tile or text have a node too. */
export class TMXObjectGroup extends TMXMapLayer {
  readonly #context: MapContext;
  readonly #offset: Vec2;
  readonly #objects: readonly TMXObject[];
  /** The first with each name and id. */
  #index: Map<string | number, TMXObject> | undefined;
  readonly #tileObjects = new Map<TMXObject, TileObject>();
  readonly #labels = new Map<TMXObject, Label>();

  /** @internal */
  constructor(data: ObjectGroupData, context: MapContext, offset: Vec2) {
    super(data, context);
    this.#context = context;
    this.#offset = offset;
    this.#objects = data.objects.map((object) => {
      const tile = context.tiles.get(object.gid);
      if (tile) return this.#makeTileObject(object, tile);
      return object.text ? this.#makeText(object, object.text) : this.#makeShape(object);
    });
    const order = data.objects.map((object, i) => ({ i, y: context.grid.project(object).y }));
    if (data.sortsByY) order.sort((a, b) => b.y - a.y);
    for (const { i } of order) {
      const node =
        this.#tileObjects.get(this.#objects[i])?.sprite ?? this.#labels.get(this.#objects[i]);
      if (!node) continue;
      const { name, visible, opacity } = data.objects[i];
      node.setName(name);
      node.setVisible(visible);
      node.setOpacity(opacity * 255);
      node.setBlendFunc(rowOf(this).material.blend);
      adopt(this, node, 0);
    }
  }

  getGroupName(): string {
    return this.getName();
  }

  /** The group's offset with those of the groups around it. Its objects' positions include it. */
  getPositionOffset(): Vec2 {
    return this.#offset;
  }

  /** In the file's order. */
  getObjects(): readonly TMXObject[] {
    return this.#objects;
  }

  /** The first with this name or id. */
  getObject(nameOrId: string | number): TMXObject | null {
    if (!this.#index) {
      this.#index = new Map();
      for (const object of this.#objects.toReversed())
        this.#index.set(object.name, object).set(object.id, object);
    }
    return this.#index.get(nameOrId) ?? null;
  }

  /** The sprite that was made for a tile object, as a child of this group. */
  getSpriteFor(object: TMXObject): Sprite | null {
    return this.#tileObjects.get(object)?.sprite ?? null;
  }

  /**
   * The label that was made for a text object, as a child of this group. It has a system font, and
   * justified text is set left.
   */
  getLabelFor(object: TMXObject): Label | null {
    return this.#labels.get(object) ?? null;
  }

  /** The collision shapes of a tile object's tile, stretched and turned with it, in the map's space. */
  getCollisionShapesFor(object: TMXObject): TMXShape[] {
    const found = this.#tileObjects.get(object);
    return found ? collisionShapesOf(found.tile, found.pose, found.place) : [];
  }

  #project(point: Point): Vec2 {
    return this.#context.grid.project(point).add(this.#offset);
  }

  #makeShape(object: ObjectData): TMXObject {
    const place = placerOf(object, (point) => this.#project(point));
    const { shape, height } = object;
    const isBoxed = shape === 'rect' || shape === 'ellipse' || shape === 'capsule';
    return describe(
      object,
      shapeOf(object, place),
      place({ x: 0, y: isBoxed ? height : 0 }),
      object,
    );
  }

  /** Its box stays upright on an isometric map. */
  #makeText(object: ObjectData, text: TMXText): TMXObject {
    const pivot = this.#project(object);
    const place: Projection = ({ x, y }) =>
      turnAbout(pivot, object.rotation, pivot.add({ x, y: -y }));
    const corner = place({ x: 0, y: object.height });
    const label = labelOf(object, text);
    label.setPosition(corner.subtract(this.#offset));
    label.setRotation(object.rotation);
    const made = describe(object, shapeOf(object, place), corner, object);
    this.#labels.set(made, label);
    return made;
  }

  #makeTileObject(object: ObjectData, tile: Tile): TMXObject {
    const { grid } = this.#context;
    const width = object.width || tile.frame.originalSize.width;
    const height = object.height || tile.frame.originalSize.height;
    const size = { width, height };
    const anchor = anchorOf(tile.tileset.objectAlignment, grid.layout === 'diagonals');
    const pivot = this.#project(object);
    const corner = pivot.subtract({ x: anchor.x * width, y: anchor.y * height });
    const place: Projection = (point) => turnAbout(pivot, object.rotation, corner.add(point));
    const pose = poseOf(tile, object.gid, grid, size);

    const sprite = new TileSprite(this.#context);
    sprite.showTile(tile, pose);
    sprite.setPosition(place({ x: pose.centerX, y: pose.centerY }).subtract(this.#offset));
    sprite.setRotation(object.rotation + pose.degrees);

    // An object has its tile's class and properties, unless it states its own.
    const type = object.type || (tile.data?.type ?? '');
    const properties = Object.assign(Object.create(null), tile.data?.properties, object.properties);
    const box = { ...object, ...size, shape: 'rect', type, properties } as const;
    const shape = shapeOf(box, ({ x, y }) => place({ x, y: height - y }));
    const made = describe(object, shape, place(Vec2.ZERO), size);
    this.#tileObjects.set(made, { tile, pose, place, sprite });
    return made;
  }
}

function describe(object: ObjectData, shape: TMXShape, { x, y }: Point, size: SizeLike): TMXObject {
  const { id, rotation, visible, gid, text } = object;
  const { width, height } = size;
  const fields = { id, x, y, width, height, rotation, visible, gid: gid & GID_MASK, text };
  return { ...shape.properties, ...shape, ...fields };
}

/** Which point of a tile object its x, y is, as fractions of its size from the bottom left. */
function anchorOf(alignment: string, isIsometric: boolean): Point {
  if (alignment === 'unspecified') return { x: isIsometric ? 0.5 : 0, y: 0 };
  return {
    x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    y: alignment.startsWith('bottom') ? 0 : alignment.startsWith('top') ? 1 : 0.5,
  };
}
