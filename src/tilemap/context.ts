import type { TileMapAsset } from '../assets/loaders/tile-map.ts';
import { Grid } from './grid.ts';
import type { TileSprite } from './tile-sprite.ts';
import { Tiles } from './tiles.ts';

/** What the layers of one map node share. */
export class MapContext {
  readonly asset: TileMapAsset;
  readonly grid: Grid;
  readonly tiles: Tiles;
  /** Milliseconds for which the map has run. Every animated tile follows this one clock. */
  time = 0;
  /** The running sprites that show animated tiles. */
  readonly animated = new Set<TileSprite>();

  constructor(asset: TileMapAsset) {
    this.asset = asset;
    this.grid = new Grid(asset.data);
    this.tiles = new Tiles(asset);
  }

  readonly advance = (dt: number): void => {
    this.time += dt * 1000;
    this.animated.forEach(showTime);
  };
}

function showTime(sprite: TileSprite): void {
  sprite.followClock();
}
