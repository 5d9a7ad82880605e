import type { TileMapAsset } from '../assets/loaders/tile-map.ts';
import { assets } from '../assets/store.ts';
import type {
  LayerData,
  TMXOrientation,
  TMXProperties,
  TMXTilesetInfo,
  TMXValue,
} from '../formats/tiled/model.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Size } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { Node, rowOf } from '../scene/node.ts';
import { swapHeld } from '../scene/row.ts';
import { LayerColor } from '../sprites/layer-color.ts';
import { show } from '../support/checks.ts';
import { MapContext } from './context.ts';
import { TMXImageLayer } from './image-layer.ts';
import { TMXLayer } from './layer.ts';
import { adopt, spanMap, TMXMapLayer } from './map-layer.ts';
import { TMXObjectGroup } from './object-group.ts';
import { ParallaxCarrier } from './parallax.ts';

/** A folder of layers. Its offset, opacity, tint and visibility reach all of them. */
export class TMXGroupLayer extends TMXMapLayer {}

/**
 * A map made in Tiled, anchored at its bottom left. Each layer is a child. As in Cocos, the visible
 * tile layers have the z orders and tags 0, 1, 2…, so a child added at z 1 is drawn above the second.
 *
 * Any other layer shares the z of the one before it. The background colour is a `LayerColor` child
 * named `backgroundcolor`. Animated tiles stop with `pause()`, and follow the time scale. A layer
 * with parallax is inside a node that slides it: as in Tiled, by (1 − factor) × (the middle of the
 * view + the map's parallax origin), measured from the map's top left.
 *
 * **Files.** Maps, tilesets and templates load as XML or JSON in any mix, with tile data as XML,
 * CSV, lists or base64: plain, gzip, zlib or Zstandard. A tileset is one image, with margin,
 * spacing and a colour key, or a collection. Layers may add, multiply or screen. An oblique map, or
 * a visible layer with another blend mode, is refused. So is `null` for a number in JSON, since
 * that is how `NaN` gets written. A gid with no picture is not drawn.
 *
 * **Seams.** Each tile is copied with a border of its own edge pixels. Mipmaps reach past that
 * border, and smoothing shows faint lines between diamonds and hexagons. In a collection, only a
 * part of an image that has the size of the map's cells gets the border.
 *
 * **Cost and limits.** A layer keeps quads for the view and a margin around it. Where overlapping
 * tiles alternate between images, those in view are sent to the GPU in every frame. Where the view
 * is unknown, as when the map is tilted, 512 × 512 cells around the middle of the screen are drawn.
 * A cell takes 4 bytes, and an infinite layer has every cell of the box around its tiles. A map has
 * at most 67,108,864 cells, and a tileset image 134,217,728 pixels with its borders.
 */
export class TMXTiledMap extends Node {
  readonly #context: MapContext;
  readonly #layers: TMXMapLayer[] = [];

  /** @param map The name of a map in `assets`, or what another store has under 'tile map'. */
  constructor(map: string | TileMapAsset) {
    super();
    const asset = typeof map === 'string' ? assets.get('tile map', map) : map;
    if (!asset?.frames) {
      throw new TypeError(`TMXTiledMap: expected the name of a loaded map, got ${show(map)}.`);
    }
    const context = (this.#context = new MapContext(asset));
    const { backgroundColor, children } = asset.data;
    const row = rowOf(this);
    spanMap(row, context);
    for (const texture of [...this.#textures(), ...asset.originals]) swapHeld(row, null, texture);
    if (backgroundColor) {
      const { width, height } = context.grid.size;
      const background = new LayerColor(backgroundColor, width, height);
      background.setName('backgroundcolor');
      adopt(this, background, Number.MIN_SAFE_INTEGER);
    }
    this.#addLayers(this, children, Vec2.ZERO, { x: 1, y: 1 });
  }

  /** In cells. */
  getMapSize(): Size {
    return Size.from(this.#context.asset.data);
  }

  getTileSize(): Size {
    const { tileWidth, tileHeight } = this.#context.asset.data;
    return new Size(tileWidth, tileHeight);
  }

  getMapOrientation(): TMXOrientation {
    return this.#context.asset.data.orientation;
  }

  /** The first tile layer with this name, inside a group or not. */
  getLayer(name: string): TMXLayer | null {
    return this.#find(TMXLayer, name);
  }

  getObjectGroup(name: string): TMXObjectGroup | null {
    return this.#find(TMXObjectGroup, name);
  }

  getImageLayer(name: string): TMXImageLayer | null {
    return this.#find(TMXImageLayer, name);
  }

  getGroupLayer(name: string): TMXGroupLayer | null {
    return this.#find(TMXGroupLayer, name);
  }

  /** Every tile layer, back to front. */
  getLayers(): TMXLayer[] {
    return this.#layers.filter((layer) => layer instanceof TMXLayer);
  }

  getObjectGroups(): TMXObjectGroup[] {
    return this.#layers.filter((layer) => layer instanceof TMXObjectGroup);
  }

  getTileSets(): readonly TMXTilesetInfo[] {
    return this.#context.asset.data.tilesets;
  }

  getProperties(): TMXProperties {
    return this.#context.asset.data.properties;
  }

  getProperty(name: string): TMXValue | undefined {
    return this.getProperties()[name];
  }

  /** Null if the tileset says nothing of this tile. */
  getPropertiesForGID(gid: number): TMXProperties | null {
    return this.#context.tiles.get(gid)?.data?.properties ?? null;
  }

  /** The tile's class in Tiled, or ''. */
  getTypeForGID(gid: number): string {
    return this.#context.tiles.get(gid)?.data?.type ?? '';
  }

  /** The textures that tiles are drawn from, to set their filter. Maps with one tileset share them. */
  getTextures(): Texture2D[] {
    return this.#textures();
  }

  override onEnter(): void {
    super.onEnter();
    const { advance } = this.#context;
    if (!this.isScheduled(advance)) this.schedule(advance);
  }

  #textures(): Texture2D[] {
    return this.#context.asset.frames.flatMap((frames) => frames.textures);
  }

  #find<T extends TMXMapLayer>(type: new (...args: never[]) => T, name: string): T | null {
    const found = this.#layers.find((layer) => layer instanceof type && layer.getName() === name);
    return (found as T | undefined) ?? null;
  }

  /** `offset` and `parallax` are those of the groups around the layers, combined. */
  #addLayers(parent: Node, layers: readonly LayerData[], offset: Vec2, parallax: Point): void {
    let numbered = 0;
    for (const data of layers) {
      const ownOffset = offset.add({ x: data.offset.x, y: -data.offset.y });
      const factor = { x: parallax.x * data.parallax.x, y: parallax.y * data.parallax.y };
      const layer = this.#makeLayer(data, ownOffset);
      this.#layers.push(layer);
      if (data.visible && (data.kind === 'tiles' || data.kind === 'group'))
        layer.setTag(numbered++);

      let child: Node = layer;
      if (data.kind === 'group') this.#addLayers(layer, data.children, ownOffset, factor);
      else if (factor.x !== 1 || factor.y !== 1) {
        child = new ParallaxCarrier(factor, offset, this.#context);
        child.addChild(layer);
      }
      adopt(parent, child, Math.max(numbered - 1, 0));
    }
  }

  #makeLayer(data: LayerData, offset: Vec2): TMXMapLayer {
    const context = this.#context;
    if (data.kind === 'tiles') return new TMXLayer(data, context);
    if (data.kind === 'objects') return new TMXObjectGroup(data, context, offset);
    return data.kind === 'image'
      ? new TMXImageLayer(data, context)
      : new TMXGroupLayer(data, context);
  }
}
