import { readFileSync } from 'node:fs';
import { deflateSync, gunzipSync } from 'node:zlib';
import { AssetError, AssetStore, parseParticles, ParticleSystemQuad } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plistOf } from '../../scripts/art/studio.js';
import { parsePlist } from '../../src/formats/plist/plist.ts';
import { headlessGame } from '../support/headless.js';

const VORTEX = readFileSync(new URL('../../examples/art/particles/vortex.plist', import.meta.url));
const KEYS = Object.fromEntries(parsePlist(VORTEX));
const TIFF = gunzipSync(Buffer.from(KEYS.textureImageData, 'base64'));

const plist = (changes) => new TextEncoder().encode(plistOf({ ...KEYS, ...changes }));

async function load(bytes, others = {}) {
  const store = new AssetStore();
  const files = Object.entries({ ...others, 'fx.plist': bytes });
  await store.load(files.map(([name, data]) => new File([data], name)));
  return { store, effect: store.get('particle effect', 'fx.plist') };
}

test('a file is read into plain settings, with 0 for what it lacks', async () => {
  const changes = {
    maxParticles: 664.8,
    sourcePositionx: 5,
    speed: '__speed__',
    emissionRate: 12,
    yCoordFlipped: -1,
  };
  expect(await parseParticles(plist(changes))).toMatchObject({
    mode: 'radius',
    maxParticles: 664,
    emissionRate: 12,
    yCoordFlipped: -1,
    life: 2.5,
    startRadius: 125,
    endRadius: 4,
    speed: 0,
    endSpin: 0,
    position: { x: 5, y: 0 },
    startColor: { r: 25.5, g: 204, b: 178.5, a: 204 },
    blendFunc: { src: 770, dst: 1 },
  });
});

test('a BOM, CRLF and numbers saved as strings change nothing', async () => {
  const dict = parsePlist(VORTEX);
  const strings = Object.fromEntries([...dict.keys()].map((key) => [key, dict.string(key)]));
  const saved = new TextEncoder().encode(`\uFEFF${plistOf(strings).replaceAll('\n', '\r\n')}`);
  expect(await parseParticles(saved)).toEqual(await parseParticles(VORTEX));
});

test('what is parsed runs as it is', async () => {
  const { scene, step, drawn } = headlessGame();
  scene.addChild(new ParticleSystemQuad(await parseParticles(VORTEX)));
  step({ seconds: 1 });
  expect(drawn()).toHaveLength(240);
});

test.for([
  ['gzipped, under the name of a file that is absent', { textureFileName: 'gone.png' }],
  ['not gzipped', { textureImageData: TIFF.toString('base64') }],
  ['as zlib', { textureImageData: deflateSync(TIFF).toString('base64') }],
])('the embedded image is used: %s', async ([, changes]) => {
  expect((await load(plist(changes))).effect.texture.width).toBe(32);
});

test('the image beside the file wins, whatever folder is named, and broken data is not touched', async () => {
  const changes = { textureFileName: 'C:\\art\\dot.tiff', textureImageData: '!' };
  const { store, effect } = await load(plist(changes), { 'dot.tiff': TIFF });
  expect(effect.texture).toBe(store.getTexture('dot.tiff'));
});

test('a file with no image at all runs with the default one, for the game to replace', async () => {
  const { effect } = await load(plist({ textureImageData: '' }));
  expect(new ParticleSystemQuad(effect).getTexture()).toBe(new ParticleSystemQuad().getTexture());
});

test.for([
  [{ maxParticles: 1e12 }, /fx\.plist, maxParticles: .* over the limit of 1,000,000/],
  [{ emitterType: 2 }, /fx\.plist, emitterType: expected 0/],
  [{ blendFuncSource: 5 }, /fx\.plist, blendFuncSource: 5 is no blend factor/],
  [
    { textureImageData: '', textureFileName: 'gone.png' },
    /fx\.plist, textureFileName: .*gone\.png/,
  ],
  [{ textureImageData: KEYS.textureImageData.slice(0, 200) }, /fx\.plist, textureImageData: /],
])(
  'a bad file is refused with its name, the field and the cause: %j',
  async ([changes, message]) => {
    await expect(load(plist(changes))).rejects.toThrow(message);
  },
);

test('a damaged file either runs or is refused with an AssetError', async () => {
  const { scene, step } = headlessGame();
  const odd = fc.constantFrom(-1, 0, 3, 1e308, -1e308, 1e-300, '', 'x', true, [], {});
  const retyped = fc
    .dictionary(fc.constantFrom(...Object.keys(KEYS)), odd, { maxKeys: 3 })
    .map(plist);
  const place = fc.nat(VORTEX.length - 1);
  const scratched = fc.tuple(place, fc.nat(127)).map(([at, byte]) => VORTEX.with(at, byte));
  const cut = place.map((end) => VORTEX.subarray(0, end));
  const outcomes = new Set();
  const survives = fc.asyncProperty(fc.oneof(retyped, scratched, cut), async (bytes) => {
    try {
      scene.removeAllChildren();
      await parseParticles(bytes);
      scene.addChild(new ParticleSystemQuad((await load(bytes)).effect));
      step({ frames: 2 });
      outcomes.add('ran');
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      outcomes.add('refused');
    }
  });
  await fc.assert(survives, { seed: 1, numRuns: 400 });
  expect(outcomes.size).toBe(2);
});
