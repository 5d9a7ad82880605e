import { GID_MASK, isGid } from '../formats/tiled/gid.ts';
import type { TileLayerData, TMXOrientation, TMXTilesetInfo } from '../formats/tiled/model.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { Mat4 } from '../math/mat4.ts';
import { Size } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import type { Sprite } from '../sprites/sprite.ts';
import { finite, show } from '../support/checks.ts';
import { CellStore } from './cell-store.ts';
import type { MapContext } from './context.ts';
import { TMXMapLayer } from './map-layer.ts';
import { Palette } from './palette.ts';
import { Patches } from './patches.ts';
import { poseOf } from './pose.ts';
import { collisionShapesOf, type TMXShape } from './shapes.ts';
import { TileSprite } from './tile-sprite.ts';
import type { Tile } from './tiles.ts';

/**
 * A layer of tiles. Tile coordinates are Tiled's: whole cells, from the top left, y down.
 * Positions are in the layer's own space: points, y up.
 */
export class TMXLayer extends TMXMapLayer {
  readonly #context: MapContext;
  readonly #cells: CellStore;
  readonly #palette: Palette;
  readonly #patches: Patches;
  /** By the index of their cell. */
  readonly #sprites = new Map<number, TileSprite>();
  readonly #cellsOfSprites = new Map<Node | null, Vec2>();

  /** @internal */
  constructor(data: TileLayerData, context: MapContext) {
    super(data, context);
    const { grid, tiles } = (this.#context = context);
    const cells = (this.#cells = new CellStore(data));
    const palette = (this.#palette = new Palette(grid, tiles, data.gids));
    this.#patches = new Patches({ grid, cells, palette, lifted: this.#sprites });
  }

  getLayerName(): string {
    return this.getName();
  }

  /** In cells. */
  getLayerSize(): Size {
    return Size.from(this.#cells);
  }

  /** The top left cell. It is (0, 0) unless the map is infinite. */
  getLayerOrigin(): Vec2 {
    return Vec2.from(this.#cells);
  }

  getMapTileSize(): Size {
    const { tileWidth, tileHeight } = this.#context.asset.data;
    return new Size(tileWidth, tileHeight);
  }

  getLayerOrientation(): TMXOrientation {
    return this.#context.asset.data.orientation;
  }

  /** The tileset of the layer's first tile. A layer may use any number of them. */
  getTileSet(): TMXTilesetInfo | null {
    return this.#firstTile()?.tileset ?? null;
  }

  /** The texture of the layer's first tile. */
  getTexture(): Texture2D | null {
    return this.#firstTile()?.frame.texture ?? null;
  }

  /** Without flip bits. 0 for an empty cell, and outside the layer. */
  getTileGIDAt(coordinate: Point): number {
    return this.#gidAt('getTileGIDAt', coordinate) & GID_MASK;
  }

  /** The `TMXTileFlags` of a cell. */
  getTileFlagsAt(coordinate: Point): number {
    return (this.#gidAt('getTileFlagsAt', coordinate) & ~GID_MASK) >>> 0;
  }

  /**
   * Changes a cell of this node only. On an infinite map the layer grows to hold it.
   * @param gid From any of the map's tilesets, or 0 to empty the cell.
   * @param flags `TMXTileFlags`, joined by `|`.
   */
  setTileGID(gid: number, coordinate: Point, flags = 0): void {
    const { x, y } = this.#cellOf('setTileGID', coordinate);
    const cells = this.#cells;
    const { reach } = this.#palette;
    const flipped = gid === 0 ? 0 : gid | (flags & ~GID_MASK);
    const grows = cells.indexOf(x, y) < 0;
    if (grows && !this.#context.asset.data.infinite) {
      throw new RangeError(
        `setTileGID: (${x}, ${y}) is outside ${this.getDescription()}, ` +
          `which has ${cells.width} × ${cells.height} cells.`,
      );
    }
    if (gid !== 0 && !((isGid(gid) || (gid | 0) === gid) && this.#palette.quadOf(flipped))) {
      throw new RangeError(`setTileGID: no tileset of the map has a tile with gid ${show(gid)}.`);
    }
    if (cells.get(x, y) === flipped >>> 0) return;
    cells.set(x, y, flipped);
    if (grows) this.#renumberSprites();
    if (grows || !reach.equals(this.#palette.reach)) this.#patches.forget();
    else this.#patches.touch(x, y);

    const sprite = this.#sprites.size > 0 && this.#sprites.get(cells.indexOf(x, y));
    if (sprite && gid === 0) this.removeChild(sprite);
    else if (sprite) this.#showTile(sprite, new Vec2(x, y));
  }

  removeTileAt(coordinate: Point): void {
    this.setTileGID(0, coordinate);
  }

  /**
   * Turns a tile into a child sprite, to be moved, tinted or given actions; null for an empty cell.
   * It is drawn above the layer's other tiles. Removing it empties its cell.
   */
  getTileAt(coordinate: Point): Sprite | null {
    const cell = this.#cellOf('getTileAt', coordinate);
    const index = this.#cells.indexOf(cell.x, cell.y);
    let sprite = this.#sprites.get(index);
    if (sprite || !this.#context.tiles.get(this.#cells.get(cell.x, cell.y))) return sprite ?? null;
    this.#sprites.set(index, (sprite = new TileSprite(this.#context)));
    this.#cellsOfSprites.set(sprite, cell);
    this.#patches.touch(cell.x, cell.y);
    this.#showTile(sprite, cell);
    sprite.setBlendFunc(this.getBlendFunc());
    this.addChild(sprite, index, index);
    return sprite;
  }

  /** The bottom left of the box around a cell. */
  getPositionAt(coordinate: Point): Vec2 {
    return this.#context.grid.cornerOf(this.#cellOf('getPositionAt', coordinate));
  }

  getCenterAt(coordinate: Point): Vec2 {
    const { tileWidth, tileHeight } = this.#context.grid;
    return this.getPositionAt(coordinate).add({ x: tileWidth / 2, y: tileHeight / 2 });
  }

  /** The cell whose rectangle, diamond or hexagon holds a position. It may be outside the layer. */
  getTileCoordinateAt(position: Point): Vec2 {
    finite('getTileCoordinateAt', position?.x + position?.y, this);
    return this.#context.grid.cellAt(position);
  }

  /** The shapes from Tiled's collision editor, flipped with the tile, in the layer's space. */
  getCollisionShapesAt(coordinate: Point): TMXShape[] {
    const { grid, tiles } = this.#context;
    const gid = this.#gidAt('getCollisionShapesAt', coordinate);
    const tile = tiles.get(gid);
    if (!tile?.data?.collision.length) return [];
    const corner = this.getPositionAt(coordinate);
    return collisionShapesOf(tile, poseOf(tile, gid, grid), (point) => corner.add(point));
  }

  /** Calls `visit` for each cell that is not empty, row by row. The gid has no flip bits. */
  forEachTile(visit: (gid: number, coordinate: Vec2) => void): void {
    const { x, y, width, height } = this.#cells;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const gid = this.#cells.get(column, row) & GID_MASK;
        if (gid !== 0) visit(gid, new Vec2(column, row));
      }
    }
  }

  override removeChild(child: Node | null, cleanup = true): void {
    this.#emptyCellOf(child);
    super.removeChild(child, cleanup);
  }

  override removeAllChildrenWithCleanup(cleanup: boolean): void {
    for (const sprite of this.#sprites.values()) this.#emptyCellOf(sprite);
    super.removeAllChildrenWithCleanup(cleanup);
  }

  override onExit(): void {
    super.onExit();
    this.#patches.release();
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    this.#patches.draw(renderer, transform, this.getDirector(), this.#context.time);
  }

  #cellOf(call: string, coordinate: Point): Vec2 {
    const x = Math.floor(finite(call, coordinate?.x, this));
    return new Vec2(x, Math.floor(finite(call, coordinate.y, this)));
  }

  #gidAt(call: string, coordinate: Point): number {
    const { x, y } = this.#cellOf(call, coordinate);
    return this.#cells.get(x, y);
  }

  #firstTile(): Tile | null {
    return this.#context.tiles.get(this.#cells.gids.find(Boolean) ?? 0);
  }

  /** As in Cocos, the anchor is at the bottom left unless the tile is turned. */
  #showTile(sprite: TileSprite, cell: Vec2): void {
    const { grid, tiles } = this.#context;
    const gid = this.#cells.get(cell.x, cell.y);
    const tile = tiles.get(gid)!;
    const pose = poseOf(tile, gid, grid);
    const anchor = pose.degrees === 0 ? 0 : 0.5;
    const { x, y } = grid.cornerOf(cell);
    sprite.showTile(tile, pose);
    sprite.setAnchorPoint(anchor, anchor);
    sprite.setRotation(pose.degrees);
    sprite.setPosition(
      x + pose.centerX + (anchor - 0.5) * pose.width,
      y + pose.centerY + (anchor - 0.5) * pose.height,
    );
  }

  /** A sprite's z order and tag are its cell's index, unless the game has set its own. */
  #renumberSprites(): void {
    const numbered = [...this.#sprites];
    this.#sprites.clear();
    for (const [old, sprite] of numbered) {
      const { x, y } = this.#cellsOfSprites.get(sprite)!;
      const index = this.#cells.indexOf(x, y);
      this.#sprites.set(index, sprite);
      if (sprite.getTag() === old) sprite.setTag(index);
      if (sprite.getLocalZOrder() === old) sprite.setLocalZOrder(index);
    }
  }

  #emptyCellOf(sprite: Node | null): void {
    const cell = this.#cellsOfSprites.get(sprite);
    if (!cell) return;
    this.#cellsOfSprites.delete(sprite);
    this.#sprites.delete(this.#cells.indexOf(cell.x, cell.y));
    this.#cells.set(cell.x, cell.y, 0);
  }
}
