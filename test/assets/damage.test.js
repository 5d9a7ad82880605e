import { deflateSync, gzipSync } from 'node:zlib';
import { AssetError, AssetStore, parseTileMap } from 'copra';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bytesOf, storeOf } from './files.js';

const GIDS = Uint32Array.from({ length: 1023 }, (_, i) => 1 + (((i * i) % 97) % 12));
/** The same from the zstd program, with its checksum. */
const ZSTD = Buffer.from(
  'KLUv/QRYLQUAxAMBAAAAAgAAAAUAAAAKAgAAAAEEDAMAAAAICgAAAAsGCQgDBgUAAAAHBgwDAQcKCAIECgkHDAYHBAkLCwQrIEACYiCrO00+xIcVCG8B4SrNnYTHQwReIjCzfN+SWCAwvLl3Zh9leTTfz8yuWV4x90BmUyYO8JJvmNnRLOt8o8yuWd7ku8wWZvHNOjmzK8ub72RmYxafVNtwWcfMrixrAjxry+YX33pYvA==',
  'base64',
);

async function gidsOf(compression, data, width = GIDS.length) {
  const layer = { type: 'tilelayer', width, height: 1, encoding: 'base64', compression };
  const layers = [{ ...layer, data: Buffer.from(data).toString('base64') }];
  const map = { width, height: 1, tilewidth: 8, tileheight: 8, layers };
  return (await parseTileMap(bytesOf(JSON.stringify(map)), () => {})).layers[0].gids;
}

describe('checksums', () => {
  test.for([
    ['zlib', deflateSync(GIDS)],
    ['gzip', gzipSync(GIDS)],
    ['zstd', ZSTD],
  ])('no flipped bit in a %s layer loads as other tiles', async ([compression, good]) => {
    expect(await gidsOf(compression, good)).toEqual(GIDS);
    for (let bit = 0; bit < good.length * 8; bit += 3) {
      const bad = Buffer.from(good);
      bad[bit >> 3] ^= 1 << (bit & 7);
      const result = await gidsOf(compression, bad).catch((error) => error);
      expect(result instanceof AssetError || result.join() === GIDS.join(), `bit ${bit}`).toBe(
        true,
      );
    }
  });

  test('padding after the data, and gzip in several members, still load', async () => {
    const members = [gzipSync(GIDS.subarray(0, 100)), gzipSync(GIDS.subarray(100))];
    expect(await gidsOf('gzip', Buffer.concat([...members, Buffer.alloc(16)]))).toEqual(GIDS);
    expect(await gidsOf('zlib', Buffer.concat([deflateSync(GIDS), Buffer.alloc(3)]))).toEqual(GIDS);
  });
});

describe('small files that ask for much', () => {
  const frame = (window, ...blocks) => [0x28, 0xb5, 0x2f, 0xfd, 0, window, ...blocks.flat(2)];
  const raw = (bytes, last = 0) => [(bytes.length << 3) | last, 0, 0, ...bytes];

  test('a Zstandard window is cut down to the layer, in every frame', async () => {
    const bytes = Array.from({ length: 1024 }, (_, i) => raw([i % 4 ? 0 : 7]));
    const skippable = [0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 9];
    const data = [...skippable, ...frame(0, raw([], 1)), ...frame(17 << 3, bytes, raw([], 1))];
    expect(await gidsOf('zstd', data, 256)).toEqual(new Uint32Array(256).fill(7));
    const huge = [...frame(0, raw([], 1)), ...frame(20 << 3, raw([1, 0, 0, 0], 1))];
    await expect(gidsOf('zstd', huge, 1)).rejects.toThrow('window is over the limit');
  });

  test('a large layer in tiny blocks is refused', async () => {
    const data = frame(17 << 3, Array(5000).fill(raw([1])), raw([], 1));
    await expect(gidsOf('zstd', data, 2 ** 22)).rejects.toThrow('far too many blocks');
  });

  /** A grey image of one strip. */
  function tiff(side, compression, strip) {
    const tags = {
      256: side,
      257: side,
      258: 8,
      259: compression,
      262: 1,
      273: 200,
      277: 1,
      278: side,
      279: strip.length,
    };
    const head = Buffer.alloc(200);
    head.write('II*\0\x08\0\0\0\x09\0');
    for (const [i, [tag, value]] of Object.entries(tags).entries())
      head.set(new Uint8Array(Uint32Array.of(+tag | (4 << 16), 1, value).buffer), 10 + i * 12);
    return { 'a.tif': Buffer.concat([head, strip]) };
  }

  /** LZW for a run of one byte: each code is a byte longer than the last, 1 + 2 + … + count in all. */
  function lzwRun(count) {
    const codes = [256, 9, ...Array.from({ length: count - 1 }, (_, i) => 258 + i), 257];
    const bits = codes.map((code, i) => code.toString(2).padStart(i < 255 ? 9 : 10, '0')).join('');
    return Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
  }

  test.for([
    ['deflate', 8, deflateSync(Buffer.alloc(204 * 204, 9))],
    ['LZW', 5, lzwRun(288)],
  ])('a TIFF strip in %s may not hold far more than its image', async ([, compression, strip]) => {
    const { source } = (await storeOf(tiff(204, compression, strip))).getTexture('a.tif');
    expect(source.data.every((byte, i) => byte === (i % 4 === 3 ? 255 : 9))).toBe(true);
    await expect(storeOf(tiff(144, compression, strip))).rejects.toThrow(/inflates past|far more/);
  });
});

describe('failures that a game catches', () => {
  test('a bad tileset leaves no rejection unhandled in the ones before it', async () => {
    const unhandled = vi.fn();
    process.on('unhandledRejection', unhandled);
    onTestFinished(() => process.off('unhandledRejection', unhandled));
    const tilesets = [{ firstgid: 1, source: 'gone.tsx' }, { firstgid: -1 }];
    const map = JSON.stringify({
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      layers: [],
      tilesets,
    });
    await expect(storeOf({ 'a.tmj': map })).rejects.toThrow(AssetError);
    await new Promise(setImmediate);
    expect(unhandled).not.toHaveBeenCalled();
  });

  test.for(['loaders/sound.ts', 'library.ts'])(
    'onError hears that the code in %s did not arrive',
    async (module) => {
      const path = `../../src/assets/${module}`;
      vi.doMock(path, () => Promise.reject(new TypeError('503')));
      onTestFinished(() => vi.doUnmock(path));
      const onError = vi.fn();
      await new AssetStore().load(new File(['ID3\x03'], 'a.mp3'), { onError });
      const [[error]] = onError.mock.calls;
      expect(error).toBeInstanceOf(AssetError);
      expect(error.file).toBe('a.mp3');
      expect(error.reason).toMatch(/did not arrive|could not be loaded/);
    },
  );
});
