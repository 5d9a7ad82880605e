import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as internal from '../../src/graphics/internal.ts';
import { ccz, pvr, pvr2, storeOf } from './files.js';

const FOLDER = new URL('images/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER));
const textureOf = async (bytes) => (await storeOf({ 'a.pvr': bytes })).getTexture('a.pvr');

test('a PNG without its end mark loads', async () => {
  const bytes = read(readdirSync(FOLDER).find((name) => name.endsWith('.png')));
  expect((await textureOf(bytes.subarray(0, -12))).width).toBe(5);
});

test.for(readdirSync(FOLDER))(
  '%s has its size in Node, and is refused when cut short',
  async (name) => {
    const bytes = read(name);
    const { width, height } = await textureOf(bytes);
    expect([width, height]).toEqual(name === 'turned.jpg' ? [3, 5] : [5, 3]);
    await expect(textureOf(bytes.subarray(0, bytes.length * 0.6))).rejects.toThrow(
      /^a.pvr: the \w+ image/,
    );
  },
);

test.for([
  ['rgba8888', 0x12, [1, 2, 3, 4], [1, 2, 3, 4]],
  ['bgra8888', 0x1a, [1, 2, 3, 4], [3, 2, 1, 4]],
  ['rgb888', 0x15, [1, 2, 3], [1, 2, 3, 255]],
  ['rgba4444', 0x10, [0x34, 0x12], [17, 34, 51, 68]],
  ['rgba5551', 0x11, [0x3e, 0xf8], [255, 0, 255, 0]],
  ['rgb565', 0x13, [0xe0, 0x07], [0, 255, 0, 255]],
  ['l8', 0x16, [9], [9, 9, 9, 255]],
  ['la88', 0x17, [9, 7], [9, 9, 9, 7]],
  ['a8', 0x1b, [7], [255, 255, 255, 7]],
])(
  'PVR pixels in %s decode in both versions, bare or packed',
  async ([format, type, pixel, rgba]) => {
    const pixels = [pixel, pixel].flat();
    const files = [pvr(format, 2, 1, pixels), pvr2(type, 2, 1, pixels)];
    for (const file of [...files, ccz(files[0]), gzipSync(files[1])]) {
      const { source } = await textureOf(file);
      expect([source.width, ...source.data]).toEqual([2, rgba, rgba].flat());
    }
  },
);

test('a PVR file that says it is premultiplied is not multiplied again', async () => {
  const flagged = async (flags) =>
    (await textureOf(pvr('la88', 1, 1, [1, 2], flags)))[internal.sourceIsPremultiplied];
  expect([await flagged(0), await flagged(2)]).toEqual([false, true]);
});

const hugePng = Buffer.from(read('flag.png'));
hugePng.writeUInt32BE(100_000, 16);

test.for([
  ['PVRTC 4bpp textures are not supported. Export it as PNG', pvr(3, 4, 4, [])],
  ['PVRTC 2bpp textures', ccz(pvr2(0x18, 4, 4, []))],
  ['ETC2 textures', pvr(23, 4, 4, [])],
  ['KTX textures', Buffer.from('\xabKTX 11', 'latin1')],
  ['it is encrypted', Buffer.from('CCZp\0\0\0\0')],
  ['the pixels are cut short: 3 of 64 bytes', pvr('rgba8888', 4, 4, [1, 2, 3])],
  ['100,000 pixels along a side is over the limit of 16,384', hugePng],
  ['inflated bytes is over the limit', ccz(new Uint8Array(1), 2 ** 31)],
  ['the data inflates past 100 bytes', ccz(new Uint8Array(100_000), 100)],
  ['not an image', ccz(ccz(pvr('l8', 1, 1, [0])))],
])('a texture is refused with "%s"', async ([message, bytes]) => {
  await expect(textureOf(bytes)).rejects.toThrow(message);
});
