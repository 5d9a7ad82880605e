import { AssetError, inFile, messageOf } from '../error.ts';
import { type DocumentKind, openDocument } from './document.ts';
import type { Fields } from './fields.ts';
import { GID_MASK } from './gid.ts';
import type { ObjectData, TMXTilesetInfo } from './model.ts';
import { readObject } from './object.ts';
import { readTileset } from './tileset.ts';

/** Reads a file by its path from the map. */
export type ReadRelative = (path: string) => Uint8Array | Promise<Uint8Array>;

/** The gids set aside for each tileset that only a template names. */
const SPARE_GIDS = 2 ** 20;

/** The tilesets and templates of one map, wherever they are kept. Each file is read once. */
export class References {
  tilesets: TMXTilesetInfo[] = [];
  /** By path. Their gids are the map's. */
  readonly templates = new Map<string, ObjectData>();
  readonly #external = new Map<string, Promise<ReturnType<typeof readTileset>>>();
  readonly #read: ReadRelative;

  constructor(read: ReadRelative) {
    this.#read = read;
  }

  async follow(map: Fields): Promise<void> {
    const paths = [...new Set(templatePathsIn(map))];
    const [tilesets, templates] = await Promise.all([
      // A bad entry rejects, and does not throw: the loads before it are still waited for.
      Promise.all(
        map.list('tilesets').map(async (entry) => this.#tileset(entry, firstGidOf(entry))),
      ),
      Promise.all(paths.map((path) => this.#open('template', path, readTemplate))),
    ]);
    this.tilesets = tilesets;
    for (const [i, { object, entry, source, firstGid }] of templates.entries()) {
      const shift = source ? (await this.#adopt(entry, source)).firstGid - firstGid : 0;
      this.templates.set(paths[i], { ...object, gid: object.gid && object.gid + shift });
    }
  }

  /** The map's own tileset from that file, which is added if the map has none. */
  async #adopt(entry: Fields, source: string): Promise<TMXTilesetInfo> {
    let tileset = this.tilesets.find((known) => known.source === source);
    if (!tileset) {
      const firstGid =
        this.tilesets.reduce((last, known) => Math.max(last, known.firstGid), 1) + SPARE_GIDS;
      if (firstGid + SPARE_GIDS > GID_MASK + 1) {
        throw new AssetError(`no gids are left for "${source}". Add that tileset to the map.`);
      }
      this.tilesets.push((tileset = await this.#tileset(entry, firstGid)));
    }
    return tileset;
  }

  async #tileset(entry: Fields, firstGid: number): Promise<TMXTilesetInfo> {
    const source = entry.path('source');
    if (!source) return { firstGid, ...readTileset(entry) };
    if (!this.#external.has(source))
      this.#external.set(source, this.#open('tileset', source, readTileset));
    return { firstGid, ...(await this.#external.get(source)!) };
  }

  #open<T>(kind: DocumentKind, path: string, read: (root: Fields) => T): Promise<T> {
    return inFile(path, async () => {
      let bytes: Uint8Array;
      try {
        bytes = await this.#read(path);
      } catch (cause) {
        if (cause instanceof AssetError) throw cause;
        throw new AssetError(`the ${kind} cannot be read (${messageOf(cause)}).`, '', { cause });
      }
      return read(openDocument(kind, bytes, path));
    });
  }
}

function firstGidOf(entry: Fields): number {
  const firstGid = entry.integer('firstgid', 0, 1);
  if (firstGid > GID_MASK) throw entry.expected('a gid without flip bits', 'firstgid');
  return firstGid;
}

function readTemplate(template: Fields) {
  if (!template.has('object')) throw template.expected('an object', 'object');
  const entry = template.child('tileset');
  const object = readObject(template.child('object'));
  return { object, entry, source: entry.path('source'), firstGid: firstGidOf(entry) };
}

function templatePathsIn(group: Fields): string[] {
  return group
    .list('layers')
    .flatMap((layer) => [
      ...layer.list('objects').map((object) => object.path('template')),
      ...templatePathsIn(layer),
    ])
    .filter(Boolean);
}
