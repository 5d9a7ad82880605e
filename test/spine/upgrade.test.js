import { SkeletonAnimation, upgradeSkeleton } from 'copra/spine';
import { expect, test } from 'vitest';
import { BOX, dataOf, distance, posed, rig } from './support.js';

function old(spine, fields = {}) {
  const skins = parseFloat(spine) >= 3.8 ? rig().skins : { default: { hand: { box: BOX } } };
  return rig({ skeleton: { spine }, skins, ...fields });
}

const armDoes = (timelines) => ({ animations: { go: { bones: { arm: timelines } } } });
const at = async (json, seconds) => posed(await dataOf(json), 'go', seconds);
const matrixOf = ({ a, b, c, d }) => [a, b, c, d];

test.for([
  ['2.1.27', { curve: [0.25, 0, 0.75, 1] }],
  ['3.6.53', { curve: [0.25, 0, 0.75, 1] }],
  ['3.8.99', { curve: 0.25, c3: 0.75 }],
])('a curve of %s eases each value as one of 4.2 does', async ([version, curve]) => {
  const keys = (first) => [
    { time: 1, x: 10, y: 0, ...first },
    { time: 3, x: 30, y: -8 },
  ];
  const current = rig(armDoes({ translate: keys({ curve: [1.5, 10, 2.5, 30, 1.5, 0, 2.5, -8] }) }));
  for (const seconds of [0.5, 1.3, 2, 2.8]) {
    const [ours, theirs] = [
      (await at(old(version, armDoes({ translate: keys(curve) })), seconds)).findBone('arm'),
      (await at(current, seconds)).findBone('arm'),
    ];
    expect([ours.x, ours.y]).toEqual([theirs.x, theirs.y]);
  }
});

test('before 4.0 a bone turns the short way, and since then by the numbers', async () => {
  const turn = (name) =>
    armDoes({
      rotate: [
        { time: 0, [name]: 350 },
        { time: 1, [name]: 30 },
      ],
    });
  expect((await at(old('3.8.99', turn('angle')), 0.5)).findBone('arm').rotation).toBe(370);
  expect((await at(old('4.0.64', turn('value')), 0.5)).findBone('arm').rotation).toBe(190);
});

test('colours, two-colour keys, additive slots and draw order', async () => {
  const node = await at(
    old('3.6.53', {
      slots: [
        { name: 'hand', bone: 'arm', dark: '000000', additive: true },
        { name: 'back', bone: 'root' },
      ],
      animations: {
        go: {
          slots: {
            hand: {
              twoColor: [
                { time: 0, light: 'ffffffff', dark: '000000', curve: [0, 1, 0, 1] },
                { time: 1, light: '00ffffff', dark: '0000ff' },
              ],
            },
            back: {
              color: [
                { time: 0, color: 'ffffff00' },
                { time: 1, color: 'ffffffff' },
              ],
              attachment: [],
            },
          },
          draworder: [{ time: 0, offsets: [{ slot: 'hand', offset: 1 }] }],
        },
      },
    }),
    0.5,
  );
  const [back, hand] = node.getSkeleton().drawOrder;
  expect(back.color.a).toBeCloseTo(0.5);
  expect(hand.darkColor.b).toBeGreaterThan(0.95);
  expect(hand.color.r).toBeCloseTo(1 - hand.darkColor.b);
  expect(hand.data.blendMode).toBe(1);
});

test.for([
  ['2.1.27', 'skinnedmesh', 'ffd'],
  ['3.2.01', 'weightedmesh', 'ffd'],
  ['3.7.94', 'mesh', 'deform'],
  ['4.0.64', 'mesh', 'deform'],
])('a weighted mesh of %s deforms', async ([version, type, timeline]) => {
  const vertices = [0, 10, 0].flatMap((x, i) => [1, 1, x, i === 2 ? 10 : 0, 1]);
  const box = { type, uvs: [0, 0, 1, 0, 0, 1], triangles: [0, 1, 2], vertices };
  const attachments = {
    hand: { box, outline: { type: 'boundingbox', vertices: [0, 0, 1, 0, 1, 1] } },
  };
  const keys = [{ time: 0 }, { time: 1, offset: 2, vertices: [40] }];
  const node = await at(
    old(version, {
      skins: version < '3.8' ? { default: attachments } : [{ name: 'default', attachments }],
      animations: { go: { [timeline]: { default: { hand: { box: keys } } } } },
    }),
    0.5,
  );
  expect(node.getBoundingBox()).toMatchObject({ x: 100, width: 30, height: 10 });
  expect(node.getAttachment('hand', 'outline').worldVerticesLength).toBe(6);
});

test('constraints keep their mixes, and run in the order of their version', async () => {
  const bones = [...rig().bones, { name: 'goal', parent: 'root', x: 100, y: 80, rotation: 30 }];
  const follow = { name: 'follow', target: 'goal' };
  const armIn = async (version, fields) =>
    new SkeletonAnimation(await dataOf(old(version, { bones, ...fields }))).findBone('arm');

  const moved = await armIn('3.1.08', {
    transform: [{ ...follow, bone: 'arm', translateMix: 0.5 }],
  });
  expect(distance([moved.worldY, moved.getWorldRotationX()], [40, 0])).toBeLessThan(1e-9);

  const both = await armIn('3.4.02', {
    transform: [{ ...follow, bones: ['arm'], rotateMix: 0.5, translateMix: 0 }],
    ik: [{ name: 'aim', bones: ['arm'], target: 'goal' }],
  });
  expect(both.getWorldRotationX()).toBeCloseTo((90 + 30) / 2, 3);
});

test('an old IK chain bends though a bone of it declines scale', async () => {
  const bones = [
    ...rig().bones,
    { name: 'fore', parent: 'arm', x: 50, length: 50, transform: 'noScale' },
    { name: 'goal', parent: 'root', x: 150, y: 50 },
  ];
  const ik = [{ name: 'reach', bones: ['arm', 'fore'], target: 'goal' }];
  const node = new SkeletonAnimation(await dataOf(old('3.8.99', { bones, ik })));
  const { x, y } = node.findBone('fore').localToWorld({ x: 50, y: 0 });
  expect(distance([x, y], [150, 50])).toBeLessThan(0.01);
});

test('bones of Spine 2 never skew, and those of Spine 3 do', async () => {
  const bones = [
    { name: 'root', scaleX: 2 },
    { name: 'arm', parent: 'root', rotation: 90 },
  ];
  const armIn = async (version) =>
    matrixOf(new SkeletonAnimation(await dataOf(old(version, { bones }))).findBone('arm'));
  expect(distance(await armIn('2.1.27'), [0, -1, 2, 0])).toBeLessThan(1e-5);
  expect(distance(await armIn('Dev'), [0, -1, 2, 0])).toBeLessThan(1e-5);
  expect(distance(await armIn('3.0.00'), [0, -2, 1, 0])).toBeLessThan(1e-5);
});

test('a flip of Spine 2 mirrors a bone along the axes of the skeleton', async () => {
  const json = old('2.1.27', {
    bones: [{ name: 'root' }, { name: 'arm', parent: 'root', rotation: 90, flipY: true }],
    ...armDoes({ flipX: [{ time: 1, x: true }], flipY: [{ time: 2, y: false }] }),
  });
  const expected = { 0.5: [0, -1, -1, 0], 1.5: [0, 1, -1, 0], 2.5: [0, 1, 1, 0] };
  for (const [seconds, matrix] of Object.entries(expected)) {
    const arm = (await at(json, +seconds)).findBone('arm');
    expect(distance(matrixOf(arm), matrix)).toBeLessThan(1e-5);
  }
});

test('the upgrade leaves its argument alone, and changes nothing a second time', () => {
  const json = old('3.6.53', {
    ik: [{ name: 'aim', order: 5, bones: ['arm'], target: 'root' }],
    ...armDoes({
      rotate: [
        { time: 0, angle: 5, curve: [0, 0, 1, 1] },
        { time: 1, angle: 9 },
      ],
    }),
  });
  const copy = structuredClone(json);
  const upgraded = upgradeSkeleton(json);
  expect(json).toEqual(copy);
  expect(upgradeSkeleton(upgraded)).toEqual(upgraded);
});
