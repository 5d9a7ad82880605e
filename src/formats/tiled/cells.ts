/** The gids of a tile layer, in every encoding. */
import { decodeBase64 } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { inflate } from '../inflate.ts';
import { withinLimit } from '../limits.ts';
import type { Fields } from './fields.ts';
import { isGid, MAX_CELLS } from './gid.ts';
import type { Cells } from './model.ts';
import { unzstd } from './zstd.ts';

const FARTHEST = -(2 ** 31);
const [SPACE, COMMA, ZERO] = [32, 44, 48];

/** Reads the layers of one map, and counts their cells against the limit before making room. */
export class CellReader {
  #cells = 0;

  read(layer: Fields, infinite: boolean): Cells {
    if (layer.has('chunks') || (infinite && isBlank(layer))) return this.#readChunks(layer);
    const rect = rectOf(layer);
    const count = rect.width * rect.height;
    this.#count(count, layer);
    return {
      ...rect,
      gids: isBlank(layer) ? new Uint32Array(count) : readGids(layer, layer, count),
    };
  }

  #count(cells: number, layer: Fields): void {
    this.#cells = withinLimit(this.#cells + cells, MAX_CELLS, 'cells', layer.where);
  }

  #readChunks(layer: Fields): Cells {
    const chunks = layer.list('chunks').map((fields) => ({ fields, ...rectOf(fields) }));
    let { x, y } = chunks[0] ?? { x: 0, y: 0 };
    let [right, bottom, stated] = [x, y, 0];
    for (const chunk of chunks) {
      x = Math.min(x, chunk.x);
      y = Math.min(y, chunk.y);
      right = Math.max(right, chunk.x + chunk.width);
      bottom = Math.max(bottom, chunk.y + chunk.height);
      stated += chunk.width * chunk.height;
    }
    const [width, height] = [right - x, bottom - y];
    this.#count(Math.max(stated, width * height), layer);
    const gids = new Uint32Array(width * height);
    for (const chunk of chunks) {
      const own = readGids(layer, chunk.fields, chunk.width * chunk.height);
      let to = (chunk.y - y) * width + chunk.x - x;
      for (let from = 0; from < own.length; from += chunk.width, to += width) {
        gids.set(own.subarray(from, from + chunk.width), to);
      }
    }
    return { x, y, width, height, gids };
  }
}

/** An empty layer may have neither chunks nor data. */
function isBlank(layer: Fields): boolean {
  const data = layer.get('data');
  return Array.isArray(data) ? data.length === 0 : !layer.string('data').trim();
}

function rectOf(fields: Fields): Omit<Cells, 'gids'> {
  return {
    x: fields.integer('x', FARTHEST, 0),
    y: fields.integer('y', FARTHEST, 0),
    width: fields.integer('width', 0),
    height: fields.integer('height', 0),
  };
}

/** @param holder The layer itself, or one of its chunks. */
function readGids(layer: Fields, holder: Fields, count: number): Uint32Array {
  const data = holder.get('data');
  const where = holder.placeOf('data');
  let gids: Uint32Array;
  if (Array.isArray(data)) gids = fromList(data, holder);
  else if (typeof data !== 'string') throw holder.expected('the tiles', 'data');
  else if (layer.choice('encoding', 'csv', 'base64') === 'csv') gids = fromCsv(data, where);
  else gids = fromBase64(data, layer, where, count);
  if (gids.length === count) return gids;
  throw new AssetError(`expected ${count} tiles, got ${gids.length}.`, where);
}

function fromList(list: unknown[], holder: Fields): Uint32Array {
  const gids = new Uint32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    const gid = typeof item === 'number' ? item : typeof item === 'string' ? Number(item) : NaN;
    // Some tools write flipped gids as signed numbers.
    if (!isGid(gid) && (gid | 0) !== gid) throw holder.expected('a gid', `data[${i}]`, item);
    gids[i] = gid;
  }
  return gids;
}

/** Scanned by hand: splitting would make a string for each of millions of cells. */
function fromCsv(text: string, where: string): Uint32Array {
  const gids = new Uint32Array((text.length + 1) >> 1);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (code <= SPACE || code === COMMA) continue;
    let gid = 0;
    for (; code >= ZERO && code < ZERO + 10; code = ++at < text.length ? text.charCodeAt(at) : 0) {
      gid = gid * 10 + code - ZERO;
    }
    if ((code > SPACE && code !== COMMA) || !isGid(gid)) {
      throw new AssetError(`tile number ${count + 1} is not a gid.`, where);
    }
    gids[count++] = gid;
  }
  return gids.slice(0, count);
}

function fromBase64(text: string, layer: Fields, where: string, count: number): Uint32Array {
  const compression = layer.choice('compression', 'none', 'zlib', 'gzip', 'zstd');
  let bytes = decodeBase64(text, where);
  if (compression !== 'none') {
    bytes = (compression === 'zstd' ? unzstd : inflate)(bytes, where, count * 4);
  }
  // The file is little-endian, as is every machine that runs WebGL.
  return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}
