// Each parser is fetched on its first call, so that a game downloads only those it uses.
import type { AtlasData } from './atlas/atlas.ts';
import type { BitmapFontData } from './bitmap-font/font.ts';
import { inFile } from './error.ts';
import type { ParticleFile } from './particle-designer/config.ts';
import type { TileMapData } from './tiled/model.ts';

export type { AtlasSlice, SliceKey } from './atlas/aseprite.ts';
export type { AtlasAnimation, AtlasData, AtlasFrame } from './atlas/atlas.ts';
export type { BitmapFontData, BitmapGlyph } from './bitmap-font/font.ts';
export type { AssetErrorOptions } from './error.ts';
export { AssetError, UnavailableError } from './error.ts';
export type { TileMapData } from './tiled/model.ts';

/** A property list atlas in format 0 to 3, XML or binary, or TexturePacker's or Aseprite's JSON. */
export function parseAtlas(bytes: Uint8Array): Promise<AtlasData> {
  return inFile('', async () => (await import('./atlas/atlas.ts')).readAtlas(bytes));
}

/** A property list of any kind, XML or binary, as plain objects and arrays. */
export function parsePropertyList(bytes: Uint8Array): Promise<unknown> {
  return inFile('', async () => (await import('./plist/plist.ts')).readPlainPlist(bytes));
}

/** A BMFont file: text, XML, JSON or binary. */
export function parseBitmapFont(bytes: Uint8Array): Promise<BitmapFontData> {
  return inFile('', async () => (await import('./bitmap-font/font.ts')).readBitmapFont(bytes));
}

/** A Particle Designer property list. */
export function parseParticles(bytes: Uint8Array): Promise<ParticleFile> {
  return inFile('', async () =>
    (await import('./particle-designer/particles.ts')).readParticles(bytes),
  );
}

/**
 * A Tiled map, as TMX or JSON.
 * @param readRelative Gives the bytes of a tileset or template, by its path from the map.
 */
export function parseTileMap(
  bytes: Uint8Array,
  readRelative: (path: string) => Uint8Array | Promise<Uint8Array>,
): Promise<TileMapData> {
  return inFile('', async () => (await import('./tiled/map.ts')).readTileMap(bytes, readRelative));
}
