// A texture holds a file's colours as they are stored, times alpha once, whatever decoded them.
import { Sprite, Texture2D } from 'copra';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { browserGame, countDifferences, expectColor } from '../support/browser.js';
import { bytesOf, sheet, storeOf, xmlPlist } from './files.js';

const fixture = async (name) => {
  const response = await fetch(new URL(`./images/${name}`, import.meta.url));
  return [...new Uint8Array(await response.arrayBuffer())];
};
const text = (letters) => [...bytesOf(letters)];
const u32 = (...values) => values.flatMap((v) => [24, 16, 8, 0].map((bit) => (v >>> bit) & 255));

function chunk(type, data) {
  const body = [...text(type), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...u32(data.length), ...body, ...u32(~crc)];
}

const png = (rgba, ...extra) =>
  Uint8Array.from([
    ...u32(0x89504e47, 0x0d0a1a0a),
    ...chunk('IHDR', [...u32(1, 1), 8, 6, 0, 0, 0]),
    ...extra.flat(),
    ...chunk('IDAT', zlibSync(Uint8Array.of(0, ...rgba))),
    ...chunk('IEND', []),
  ]);
const LINEAR_GAMMA = chunk('gAMA', u32(100_000));

/** An ICC profile with linear curves, whose red and green have changed places. */
function oddProfile() {
  const xyz = (...values) => [...text('XYZ '), ...u32(0, ...values.map((v) => v * 65_536))];
  const linear = [...text('curv'), ...u32(0, 0, 0, 0)];
  const white = xyz(0.9642, 1, 0.8249);
  const tags = Object.entries({
    rXYZ: xyz(0.3851, 0.7169, 0.0971),
    gXYZ: xyz(0.4361, 0.2225, 0.0139),
    bXYZ: xyz(0.1431, 0.0606, 0.7141),
    wtpt: white,
    rTRC: linear,
    gTRC: linear,
    bTRC: linear,
  });
  const start = 132 + tags.length * 12;
  const header = new Uint8Array(128);
  header.set([...u32(start + tags.length * 20, 0, 0x02100000), ...text('mntrRGB XYZ ')]);
  header.set(text('acsp'), 36);
  header.set(white.slice(8), 68);
  return [
    ...header,
    ...u32(tags.length),
    ...tags.flatMap(([name], i) => [...text(name), ...u32(start + i * 20, 20)]),
    ...tags.flatMap(([, data]) => data),
  ];
}

/** On black, with a pixel for each texel. */
function pictureOf(frame) {
  const { scene, picture } = browserGame({ width: 8, height: 8 });
  const sprite = new Sprite(frame);
  sprite.setAnchorPoint(0, 0);
  scene.addChild(sprite);
  return picture();
}
const loaded = async (bytes) => (await storeOf({ a: Uint8Array.from(bytes) })).getSpriteFrame('a');

const GREY = [128, 64, 32, 255];
const littleU32 = (value) => u32(value).toReversed();
/** Each gives a file as it is, and with a word about its colours. */
const PAIRS = {
  'a PNG with a gamma': () => [png(GREY), png(GREY, LINEAR_GAMMA)],
  'a PNG with a profile': () => [
    png(GREY),
    png(GREY, chunk('iCCP', [...text('odd'), 0, 0, ...zlibSync(Uint8Array.from(oddProfile()))])),
  ],
  async 'a JPEG with a profile'() {
    const plain = await fixture('flag.jpg');
    const segment = [...text('ICC_PROFILE'), 0, 1, 1, ...oddProfile()];
    return [plain, plain.toSpliced(2, 0, ...u32(0xffe20002 + segment.length), ...segment)];
  },
  async 'a WebP with a profile'() {
    const plain = await fixture('lossless.webp');
    const profile = oddProfile();
    const body = [
      [text('WEBPVP8X'), littleU32(10), littleU32(0x20), 4, 0, 0, 2, 0, 0],
      [text('ICCP'), littleU32(profile.length), profile, plain.slice(12)],
    ].flat(2);
    return [plain, [...text('RIFF'), ...littleU32(body.length), ...body]];
  },
  async 'an AVIF with other primaries'() {
    const plain = await fixture('flag.avif');
    const at = String.fromCharCode(...plain).indexOf('nclx') + 4;
    return [plain, plain.toSpliced(at, 4, 0, 9, 0, 8)];
  },
};

test.for(Object.keys(PAIRS))('%s is drawn in the colours that it stores', async (name) => {
  const [plain, described] = await PAIRS[name]();
  const expected = pictureOf(await loaded(plain));
  expect(Math.max(...expected.at(0, 0).slice(0, 3))).toBeGreaterThan(30);
  expect(countDifferences(pictureOf(await loaded(described)), expected, 0)).toBe(0);
});

test.for([0, 3, 128])('a premultiplied sheet keeps its colours under alpha %i', async (alpha) => {
  const atlas = sheet([], 'a.png');
  atlas.frames.a = { frame: '{{0,0},{1,1}}', offset: '{0,0}', sourceSize: '{1,1}' };
  Object.assign(atlas.metadata, { format: 2, premultiplyAlpha: true });
  const store = await storeOf({ 'a.plist': xmlPlist(atlas), 'a.png': png([101, 53, 7, alpha]) });
  expectColor(pictureOf(store.getSpriteFrame('a')).at(0, 0), [101, 53, 7], 0);
});

test.for(['none', 'premultiply', 'default'])(
  "a game's own bitmap, made with premultiplyAlpha %s, is multiplied by alpha once",
  async (premultiplyAlpha) => {
    const file = new Blob([png([200, 100, 0, 128])]);
    const bitmap = await createImageBitmap(file, { premultiplyAlpha });
    expectColor(pictureOf(new Texture2D(bitmap)).at(0, 0), [100, 50, 0], 1);
  },
);

test("a game's own <img> is drawn in the colours that its file stores", async () => {
  const image = new Image();
  image.src = `data:image/png;base64,${btoa(String.fromCharCode(...png(GREY, LINEAR_GAMMA)))}`;
  await image.decode();
  expectColor(pictureOf(new Texture2D(image)).at(0, 0), GREY, 0);
});
