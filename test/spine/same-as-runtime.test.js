// Whichever way copra works a pose out, it draws what the plain runtime does.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Random, readDrawList } from 'copra';
import { SkeletonAnimation } from 'copra/spine';
import { describe, expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { PlainSkeleton } from './plain-runtime.js';
import { BOX, dataOf, distance, loadAngler, loadData, posed, rig, trianglesOf } from './support.js';

/** Does the same random things to both, and compares each frame's triangles and callbacks. */
function expectSameAsRuntime(data, seed, frames) {
  const { scene, step, director } = headlessGame({ designSize: { width: 1e5, height: 1e5 } });
  const random = new Random(seed);
  const pick = (list) => list[Math.floor(random.range(0, list.length))];
  const [node, plain] = [new SkeletonAnimation(data), new PlainSkeleton(data)];
  scene.addChild(node);
  node.setPosition(5000, 5000);
  const logs = [node.getState(), plain.state].map((state) => {
    const log = [];
    const note = (type) => (entry, event) =>
      log.push([type, entry.animation.name, event?.data.name]);
    const types = ['start', 'interrupt', 'end', 'complete', 'event'];
    state.addListener(Object.fromEntries(types.map((type) => [type, note(type)])));
    return log;
  });
  const onBoth = (change) => [node.getState(), plain.state].forEach(change);
  const play = (track, fields) => {
    const [{ name }, loop] = [pick(data.animations), pick([true, false])];
    onBoth((state) => Object.assign(state.setAnimation(track, name, loop), fields));
  };
  const moves = [
    () => play(0),
    () => play(0),
    () => play(0, { mixDuration: 0.15 }),
    () => play(0, { reverse: true }),
    () => play(0, { alpha: 0.5 }),
    () => play(1, { mixDuration: 0.1 }),
    () => onBoth((state) => state.addAnimation(0, data.animations[0].name, true, 0.2)),
    () => onBoth((state) => state.setEmptyAnimation(1, 0.1)),
    () => onBoth((state) => state.clearTrack(1)),
    () => onBoth((state) => state.clearTracks()),
    () => [node, plain.skeleton].forEach((each) => each.setToSetupPose()),
    (skin = pick(data.skins)) => [node, plain.skeleton].forEach((each) => each.setSkin(skin)),
  ];
  moves.at(-1)();
  play(0);
  for (let frame = 0; frame < frames; frame++) {
    if (random.range(0, 4) < 1) pick(moves)();
    const dt = random.range(0.01, 0.12);
    step({ dt });
    plain.update(dt);
    const ours = trianglesOf(readDrawList(director), node).map((value) => value - 5000);
    expect(distance(ours, plain.triangles()), `seed ${seed}, frame ${frame}`).toBeLessThan(0.05);
  }
  expect(logs[0]).toEqual(logs[1]);
}

const eased = (...curve) => ({ curve });
const EVERY_TIMELINE = rig({
  bones: [...rig().bones, { name: 'tip', parent: 'arm', x: 50, scaleX: 2, rotation: 20 }],
  slots: [...rig().slots, { name: 'web', bone: 'tip', attachment: 'web' }],
  skins: [
    {
      name: 'default',
      attachments: {
        hand: { box: BOX, other: { ...BOX, path: 'other', x: 9 } },
        web: {
          web: {
            ...{ type: 'mesh', path: 'box', uvs: [0, 0, 1, 0, 1, 1], triangles: [0, 1, 2] },
            // One vertex has two bones, one has none, and one has one.
            vertices: [2, 1, 5, 5, 0.3, 2, -9, 0, 0.7, 0, 1, 2, 30, 10, 1],
          },
        },
      },
    },
    { name: 'big', attachments: { hand: { box: { ...BOX, scaleX: 3 } } } },
  ],
  events: { step: {} },
  animations: {
    pairs: {
      bones: {
        arm: {
          rotate: [
            { time: 0.1, value: 10, ...eased(0.2, 90, 0.3, -40) },
            { time: 0.5, value: 400 },
          ],
          translate: [
            { x: 5, ...eased(0.1, 0, 0.2, 9, 0, 30, 0.4, 2) },
            { time: 0.4, y: 20 },
          ],
        },
        tip: {
          scale: [{ time: 0.2, x: 2, curve: 'stepped' }, { time: 0.3, y: -1 }, { time: 0.6 }],
          shear: [{ x: 10 }, { time: 0.6, y: 30 }],
        },
      },
      slots: { hand: { attachment: [{ time: 0.2, name: 'other' }, { time: 0.4 }] } },
      events: [{ name: 'step' }, { time: 0.3, name: 'step' }],
    },
    singles: {
      bones: {
        root: { translatex: [{ value: 7 }, { time: 0.3 }], translatey: [{ time: 0.1, value: 3 }] },
        tip: {
          scalex: [{ value: 0.5 }, { time: 0.3, value: 2 }],
          scaley: [{ time: 0.2, value: 3 }],
          // Its curve doubles back in time, which the editor never writes.
          shearx: [eased(0.9, 20, -0.6, 5), { time: 0.3, value: 15 }],
          sheary: [{}, { time: 0.3, value: -15 }],
        },
      },
      drawOrder: [{ time: 0.1, offsets: [{ slot: 'hand', offset: 1 }] }],
      attachments: {
        default: {
          web: { web: { deform: [{ time: 0.1 }, { time: 0.3, vertices: [4, 9, 0, 2, 7] }] } },
        },
      },
    },
    still: {},
  },
});

test('every kind of timeline, through mixes, cleared tracks and changes of skin', async () => {
  const data = await dataOf(EVERY_TIMELINE);
  for (let seed = 1; seed <= 30; seed++) expectSameAsRuntime(data, seed, 80);
});

test('physics, clipping and sequences', async () => {
  expectSameAsRuntime(await loadAngler(), 1, 100);
});

// Spine's own examples cannot be part of this project. They are checked when a copy lies beside it.
const REAL = fileURLToPath(new URL('../../../shared/editors/spine/', import.meta.url));
const real = (skeleton) => loadData(skeleton, skeleton.replace(/(-pro)?\.\w+$/, '.atlas'), REAL);

describe.runIf(existsSync(REAL))('real exports', () => {
  test.for([
    '2/goblins-ffd.json',
    '3.6/spineboy/spineboy-pro.json',
    '4.2/cloud-pot/cloud-pot.skel',
    '4.2/coin/coin-pro.json',
    '4.2/mix-and-match/mix-and-match-pro.skel',
    '4.2/raptor/raptor-pro.json',
  ])('%s', async (file) => expectSameAsRuntime(await real(file), 1, 25));

  // The walk was edited after Spine 2, so that export is not compared.
  test.for(['3.6/goblins/goblins-pro.json', '3.8/goblins/goblins-pro.json'])(
    '%s walks as the export of 4.2 does',
    async (file) => {
      const both = [await real(file), await real('4.2/goblins/goblins-pro.json')];
      for (let time = 0.03; time < 1; time += 0.1) {
        const [old, current] = both.map((data) =>
          posed(data, 'walk', time)
            .getSkeleton()
            .bones.toSorted((a, b) =>
              a.data.name.replace(/\W/g, '').localeCompare(b.data.name.replace(/\W/g, '')),
            )
            .flatMap(({ worldX, worldY }) => [worldX, worldY]),
        );
        expect(distance(old, current)).toBeLessThan(1);
      }
    },
  );

  test('a binary of 3.8 is refused with its version', async () => {
    await expect(real('3.8/spineboy/spineboy-pro.skel')).rejects.toThrow('of Spine 3.8.55');
  });
});
