import { AssetError, assets, Random } from 'copra';
import { SkeletonAnimation } from 'copra/spine';
import { expect, onTestFinished, test } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { ART, ATLAS, BOX, dataOf, posed, rig } from './support.js';

const string = (text) => [text.length + 1, ...Buffer.from(text)];
const floats = (...values) =>
  values.flatMap((value) => [...new Uint8Array(Float32Array.of(value).buffer).reverse()]);
const WHITE = [255, 255, 255, 255];

/** One bone that turns, two slots that swap places, and a box. */
function binary({ version = '4.2.43', movedSlots = [0, 1] } = {}) {
  const slot = (name, attachment) => [...string(name), 0, ...WHITE, ...WHITE, attachment, 0];
  return Uint8Array.from([
    ...[1, 2, 3, 4, 5, 6, 7, 8, ...string(version), ...floats(0, 0, 0, 0, 100), 0],
    ...[1, ...string('box')],
    ...[1, ...string('root'), ...floats(0, 0, 0, 1, 1, 0, 0, 0), 0, 0],
    ...[2, ...slot('hand', 1), ...slot('back', 0)],
    ...[0, 0, 0, 0],
    ...[1, 0, 1, 1, 0, ...floats(0, 0, 1, 1, 20, 10)],
    ...[0, 0],
    ...[1, ...string('go'), 2, 0],
    ...[1, 0, 1, 0, 2, 0, ...floats(0, 0, 1, 90), 0],
    ...[0, 0, 0, 0, 0],
    ...[1, ...floats(0), movedSlots.length / 2, ...movedSlots],
    0,
  ]);
}

async function errorOf(loading) {
  const error = await loading.then(
    () => null,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(AssetError);
  return error.message;
}

test('a binary export plays', async () => {
  const node = posed(await dataOf(binary()), 'go', 1);
  expect(node.getBoundingBox().width).toBeCloseTo(10);
  expect(node.getSkeleton().drawOrder.map(({ data }) => data.name)).toEqual(['back', 'hand']);
});

test('a binary of another version is refused with that version and the way out', async () => {
  const before4 = Uint8Array.from([...string('x'.repeat(27)), ...string('3.7.94'), 0, 0]);
  expect(await errorOf(dataOf(before4))).toMatch(/^rig: .*Spine 3\.7\.94.*Export it as JSON/);
  expect(await errorOf(dataOf(binary({ version: '4.1.24' })))).toMatch('Spine 4.1.24');
  expect(await errorOf(dataOf(binary({ version: '4.3.23' })))).toMatch('Spine 4.3.23');
  expect(await errorOf(dataOf(new Uint8Array(40)))).toMatch('not a Spine skeleton');
});

test('a binary that is cut short or lists its draw order backwards names the animation', async () => {
  expect(await errorOf(dataOf(binary().slice(0, -9)))).toMatch('rig, animations.go: it is damaged');
  const backwards = binary({ movedSlots: [1, 0, 0, 0] });
  expect(await errorOf(dataOf(backwards))).toMatch('rig, animations.go: it is damaged');
});

test('a binary with random damage either plays or is refused', async () => {
  const random = new Random(1);
  let refused = 0;
  for (let round = 0; round < 100; round++) {
    const bytes = binary();
    const at = Math.floor(random.range(16, bytes.length));
    bytes.fill(random.range(0, 256), at, at + 1 + (round % 4));
    const data = await dataOf(bytes).catch((error) => {
      expect(error).toBeInstanceOf(AssetError);
    });
    if (!data) refused++;
    for (const { name } of data?.animations ?? []) posed(data, name, 0.5).getBoundingBox();
  }
  expect(refused).toBeGreaterThan(20);
});

const withHand = (box) => ({ skins: [{ name: 'default', attachments: { hand: { box } } }] });
const playing = (go) => ({ animations: { go } });
const MESH = {
  type: 'mesh',
  uvs: [0, 0, 1, 0, 1, 1],
  triangles: [0, 1, 2],
  vertices: [0, 0, 1, 0, 1, 1],
};
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test.for([
  ['bones: expected a list, found nothing', { bones: undefined }],
  ['bones[0].x: expected a number, found "far"', { bones: [{ name: 'root', x: 'far' }] }],
  ['bones[0].parent: expected the name of a bone', { bones: [{ name: 'a', parent: 'a' }] }],
  ['slots[0].bone: expected the name of a bone', { slots: [{ name: 'hand', bone: 'leg' }] }],
  ['slots[0].blend: expected one of', { slots: [{ name: 'hand', bone: 'arm', blend: 'burn' }] }],
  ['skins[0].attachments.hand.box.type: expected one of', withHand({ type: 'video' })],
  ['skins[0].attachments.hand.box: a mesh needs "uvs"', withHand({ type: 'mesh' })],
  ['skins[0].attachments.hand.box.vertices: the numbers', withHand({ ...MESH, vertices: [1e9] })],
  [
    'skins[0].attachments.hand.box.sequence.count: ',
    withHand({ ...BOX, sequence: { count: 1e9 } }),
  ],
  ['skins.default.hand.box: the atlas has no region "fist"', withHand({ ...BOX, path: 'fist' })],
  [
    'skins.default.hand.box: a triangle names vertex 3 of 3',
    withHand({ ...MESH, triangles: [0, 1, 3] }),
  ],
  [
    'skins.default.hand.box: a vertex names bone 7 of 2',
    withHand({ ...MESH, vertices: many(3, () => [1, 7, 0, 0, 1]).flat() }),
  ],
  ['animations.go.bones.leg: expected the name', playing({ bones: { leg: {} } })],
  ['animations.go.bones.arm.wobble: expected one of', playing({ bones: { arm: { wobble: [] } } })],
  [
    'animations.go.slots.hand.rgba[0].color: expected a colour',
    playing({ slots: { hand: { rgba: [{ color: 'red' }] } } }),
  ],
  [
    'animations.go.attachments.default.hand.lost: the skin has no such',
    playing({ attachments: { default: { hand: { lost: { deform: [{}] } } } } }),
  ],
  [
    'animations.go: it is damaged',
    playing({ drawOrder: [{ offsets: [{ slot: 'hand', offset: 4 }] }] }),
  ],
  ['skins.default.hand.box: its sequence has no', withHand({ ...BOX, sequence: { count: 0 } })],
  ['physics.sway: its fps', { physics: [{ name: 'sway', bone: 'arm', x: 1, fps: -60 }] }],
  ['skeleton.spine: expected the version', { skeleton: {} }],
  [
    'bones: 5,000 entries is over the limit of 4,096',
    { bones: many(5000, (i) => ({ name: `${i}` })) },
  ],
  [
    'bones.b1000: 1,001 levels of bones is over the limit',
    {
      ...rig({ slots: [], skins: [] }),
      bones: many(1200, (i) => ({ name: `b${i}`, parent: i ? `b${i - 1}` : null })),
    },
  ],
])('a fault is named by its path: %s', async ([message, fields]) => {
  expect(await errorOf(dataOf(rig(fields)))).toContain('rig, '.concat(message));
});

test('broken JSON gives its line', async () => {
  expect(await errorOf(dataOf('{\n"bones": [\n{"name" "root"}]}'))).toMatch('rig, line 3');
});

test('files with a byte order mark, Windows line ends and stray spaces read as clean ones do', async () => {
  const messy = `\ufeff\r\n \r\n${ATLAS.replaceAll('\n', ' \r\n')}`;
  const data = await dataOf(`\ufeff${JSON.stringify(rig())}`, messy);
  expect([...data.defaultSkin.getAttachment(0, 'box').uvs]).toEqual([
    0, 0.5, 0, 0, 0.25, 0, 0.25, 0.5,
  ]);
});

test('an old atlas takes its size from the image, and may have many pages', async () => {
  const region = (name) => `${name}\n  rotate: true\n  xy: 32, 8\n  size: 16, 8\n  index: -1\n`;
  const page = (name, filter) => `\n${name}\nformat: RGBA8888\nfilter: ${filter}\nrepeat: none\n`;
  const atlas = [
    page('page.tga', 'Nearest,Nearest'),
    region('other'),
    page('second.tga', 'MipMapLinearLinear,Linear'),
    region('box'),
  ];
  const { u, v, u2, v2, texture } = (await dataOf(rig(), atlas.join(''))).defaultSkin.getAttachment(
    0,
    'box',
  ).region;
  expect([u, v, u2, v2]).toEqual([0.5, 0.25, 0.625, 0.75]);
  expect([texture.name, texture.hasMipmaps()]).toEqual(['second.tga', true]);
});

test.for([
  [/rig\.atlas.*page lost\.png/, ATLAS.replace('page.tga', 'lost.png')],
  [/rig\.atlas, region box: its position/, ATLAS.replace('0,0,16,16', '0,0,wide,16')],
  [/rig\.atlas, region box: it starts outside page\.tga/, ATLAS.replace('0,0,16,16', '99,0,16,16')],
  [/rig\.atlas: it is not a Spine atlas/, '{"frames": {}}'],
  [/rig\.atlas: it is not a Spine atlas/, ''],
])('a bad atlas is refused: %s', async ([message, atlas]) => {
  expect(await errorOf(dataOf(rig(), atlas))).toMatch(message);
});

test('nodes take names from the store, share their data, and hold its pages while they run', async () => {
  const [skeleton, atlas] = [`${ART}angler.json`, `${ART}angler.atlas`];
  onTestFinished(() => assets.unloadAll());
  expect(() => new SkeletonAnimation(skeleton, atlas)).toThrow('No Spine skeleton is named');
  await SkeletonAnimation.load(skeleton, atlas);
  const [node, twin, half] = [1, 1, 0.5].map(
    (scale) => new SkeletonAnimation(skeleton, atlas, scale),
  );
  expect(twin.getSkeletonData()).toBe(node.getSkeletonData());
  expect(half.getBoundingBox().width).toBeCloseTo(node.getBoundingBox().width / 2);

  headlessGame().scene.addChild(node);
  const { texture } = node.getAttachment('jaw', 'jaw').region;
  assets.unloadAll();
  expect(texture.getReferenceCount()).toBe(1);
  node.removeFromParent();
  expect(texture.getReferenceCount()).toBe(0);
});
