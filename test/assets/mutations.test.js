import { readdirSync, readFileSync } from 'node:fs';
import { AssetError, AssetStore, Random } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { asFiles, binaryPlist, bytesOf, ccz, image, pvr, pvr2, sheet, xmlPlist } from './files.js';

const ROUNDS = Number(process.env.MUTATIONS ?? 80);
const IMAGES = new URL('images/', import.meta.url);
const WORDS = ['-1', '1e999', '4294967296', 'null', '[]', '{}', '"x"', '__proto__', '', '0', '1.5'];

const frame = {
  textureRect: '{{0,0},{8,8}}',
  spriteSize: '{8,8}',
  anchor: '{0,1}',
  aliases: ['b'],
};
const polygon = { vertices: '0 0 8 0 0 8', verticesUV: '0 0 8 0 0 8', triangles: '0 1 2' };
const atlas = {
  frames: { a: { ...frame, ...polygon } },
  metadata: { format: 3, textureFileName: 's.png' },
};
const cel = {
  frame: { x: 0, y: 0, w: 8, h: 8 },
  sourceSize: { w: 9, h: 9 },
  duration: 50,
  pivot: { x: 0, y: 1 },
};
const list = {
  properties: { format: 2, spritesheets: ['s.plist'] },
  animations: {
    w: {
      delayPerUnit: 0.1,
      loops: 2,
      frames: [{ spriteframe: 'a', delayUnits: 2, notification: { n: 1 } }],
    },
  },
};

const SAMPLES = {
  'atlas.plist': bytesOf(xmlPlist(atlas)),
  'binary.plist': binaryPlist(atlas),
  'list.plist': bytesOf(xmlPlist(list)),
  'binary-list.plist': binaryPlist(list),
  'aseprite.json': bytesOf(
    JSON.stringify({
      frames: {
        1: cel,
        0: { ...cel, vertices: [[0, 0]], verticesUV: [[0, 0]], triangles: [[0, 0, 0]] },
      },
      animations: { v: ['1'] },
      meta: {
        image: 's.png',
        frameTags: [{ name: 'w', from: 0, to: 1, direction: 'pingpong', repeat: 3 }],
      },
    }),
  ),
  'packed.json': bytesOf(
    '{"frames":{"a":{"frame":{"x":0,"y":0,"w":8,"h":8},"rotated":false,"trimmed":false,' +
      '"spriteSourceSize":{"x":0,"y":0,"w":8,"h":8},"sourceSize":{"w":8,"h":8}}},"meta":{"image":"s.png"}}',
  ),
  'a.pvr': pvr('rgb565', 2, 2, new Uint8Array(8)),
  'a.pvr.ccz': ccz(pvr2(0x10, 2, 2, new Uint8Array(8))),
  ...Object.fromEntries(
    readdirSync(IMAGES).map((name) => [name, readFileSync(new URL(name, IMAGES))]),
  ),
};

function mutate(bytes, random) {
  const below = (count) => Math.floor(random.next() * count);
  const at = below(bytes.length);
  switch (below(4)) {
    case 0:
      return bytes.subarray(0, at);
    case 1:
      return Uint8Array.from([...bytes.subarray(0, at), ...bytes.subarray(below(bytes.length))]);
    case 2:
      return Uint8Array.from(bytes, (byte, i) =>
        i === at ? [0, 255, below(256)][below(3)] : byte,
      );
    default: {
      const text = Buffer.from(bytes).toString('latin1');
      const changed = text.slice(at).replace(/\d+|\{[^{}]*\}|"\w+"/, WORDS[below(WORDS.length)]);
      return Buffer.from(text.slice(0, at) + changed, 'latin1');
    }
  }
}

test.for(Object.keys(SAMPLES))(
  '%s, damaged, loads whole or fails with an AssetError',
  async (name) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const companions = { 's.png': image(8, 8), 's.plist': binaryPlist(sheet(['a'])) };
    const random = new Random(1);
    let refused = 0;
    for (let round = 0; round <= ROUNDS; round++) {
      const store = new AssetStore();
      const bytes = round === 0 ? SAMPLES[name] : mutate(SAMPLES[name], random);
      const error = await store
        .load(asFiles({ [name]: bytes, ...companions }))
        .catch((error) => error);
      if (error && (round === 0 || !(error instanceof AssetError) || !error.file)) throw error;
      if (error) refused++;
      for (const kind of ['frame', 'animation']) {
        for (const known of store.names(kind)) store.get(kind, known);
      }
    }
    expect(refused).toBeGreaterThan(0);
  },
);
