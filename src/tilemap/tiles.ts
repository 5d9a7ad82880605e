import type { TileMapAsset } from '../assets/loaders/tile-map.ts';
import { GID_MASK } from '../formats/tiled/gid.ts';
import type { TileData, TMXTilesetInfo } from '../formats/tiled/model.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';

/** One tile of a tileset. */
export class Tile {
  readonly tileset: TMXTilesetInfo;
  readonly frame: SpriteFrame;
  readonly data: TileData | undefined;
  /** What it shows in turn. Only its own frame, unless it is animated. */
  readonly frames: SpriteFrame[] = [];
  /** Milliseconds from the start of the animation to the end of each frame. */
  readonly #ends: number[] = [];

  constructor(tileset: TMXTilesetInfo, id: number, frameOf: (id: number) => SpriteFrame | null) {
    this.tileset = tileset;
    this.frame = frameOf(id)!;
    this.data = tileset.tiles.get(id);
    for (const { id: shown, milliseconds } of this.data?.animation ?? []) {
      this.frames.push(frameOf(shown) ?? this.frame);
      // In Tiled, a frame without a duration stays for good.
      this.#ends.push((this.#ends.at(-1) ?? 0) + (milliseconds || Infinity));
    }
    if (this.frames.length > 0) return;
    this.frames.push(this.frame);
    this.#ends.push(Infinity);
  }

  /** The index in `frames` at a time in milliseconds. */
  indexAt(time: number): number {
    const ends = this.#ends;
    const phase = time % ends[ends.length - 1];
    let index = 0;
    while (ends[index] <= phase) index++;
    return index;
  }

  /** When the frame that shows at `time` ends. */
  nextChange(time: number): number {
    const ends = this.#ends;
    return time - (time % ends[ends.length - 1]) + ends[this.indexAt(time)];
  }
}

/** A map's tiles by gid, made as they are asked for. */
export class Tiles {
  readonly #asset: TileMapAsset;
  /** The indices of the tilesets, from the largest first gid down. */
  readonly #descending: number[];
  readonly #known = new Map<number, Tile>();

  constructor(asset: TileMapAsset) {
    const { tilesets } = (this.#asset = asset).data;
    this.#descending = [...tilesets.keys()].sort(
      (a, b) => tilesets[b].firstGid - tilesets[a].firstGid || b - a,
    );
  }

  /** Null for 0, and for a gid that no tileset has a picture for. Flip bits are ignored. */
  get(gid: number): Tile | null {
    gid &= GID_MASK;
    let tile = this.#known.get(gid);
    if (tile || gid === 0) return tile ?? null;
    const { data, frames } = this.#asset;
    const index = this.#descending.find((i) => data.tilesets[i].firstGid <= gid) ?? -1;
    const tileset = data.tilesets[index];
    if (!tileset || !frames[index].frameOf(gid - tileset.firstGid)) return null;
    this.#known.set(gid, (tile = new Tile(tileset, gid - tileset.firstGid, frames[index].frameOf)));
    return tile;
  }
}
