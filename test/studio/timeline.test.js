import { ComExtensionData } from 'copra/studio';
import { expect, test } from 'vitest';
import { image } from '../assets/files.js';
import { headlessGame } from '../support/headless.js';
import { build, file, node, scene, track, uiFile, widget, xy } from './scenes.js';

const SLIDE = track(1, 'Position', { 0: xy(0, 0), 10: xy(100, 0) });
const CLIPS = [
  { Name: 'out', StartIndex: 0, EndIndex: 4 },
  { Name: 'home', StartIndex: 5, EndIndex: 10 },
];

function animated(Timelines, child = node('Sprite', 'hero', { ActionTag: 1 }), Duration = 10) {
  return scene([child], { Animation: { Duration, Speed: 1, Timelines }, AnimationList: CLIPS });
}

async function running(main, files) {
  const game = headlessGame();
  const built = await build({ 's.json': main, ...files });
  game.scene.addChild(built.root);
  built.root.runAction(built.timeline);
  // An action's first step takes no time.
  game.step();
  return { ...game, ...built, hero: built.find('hero') };
}

test('a timeline waits until it is played, shows each frame for a sixtieth, and loops', async () => {
  const { timeline, hero, step } = await running(animated([SLIDE]));
  step({ frames: 3 });
  expect(hero.x).toBe(0);
  timeline.gotoFrameAndPlay(8);
  const xs = Array.from({ length: 5 }, () => (step(), hero.x));
  expect(xs).toEqual([90, 100, 80, 90, 100]);
});

test('every property has its keys', async () => {
  const two = (first, second) => ({ 0: first, 10: second });
  const tracks = [
    track(1, 'Scale', two(xy(1, 1), xy(3, 5))),
    track(1, 'RotationSkew', two(xy(0, 0), xy(720, 40))),
    track(1, 'AnchorPoint', two(xy(0, 0), xy(1, 1))),
    track(1, 'CColor', two({ Color: {} }, { Color: { R: 55 } })),
    track(1, 'Alpha', two({ Value: 200 }, {})),
    track(1, 'VisibleForFrame', { 0: { Value: true }, 5: { Value: false } }),
    track(1, 'ZOrder', { 0: { Value: 1 }, 4: { Value: 9 }, 6: { Value: 2 } }),
    track(1, 'FileData', { 5: { TextureFile: file('a.pvr') } }),
    track(1, 'BlendFunc', { 5: { Src: 770, Dst: 1 } }),
    track(1, 'Position', two({ ...xy(7, 7), Tween: false }, xy(0, 0))),
  ];
  const { timeline, hero } = await running(animated(tracks), { 'a.pvr': image(40, 20) });
  timeline.gotoFrameAndPause(5);
  expect([hero.scaleX, hero.scaleY, hero.getRotationSkewX(), hero.getRotationSkewY()]).toEqual([
    2, 3, 360, 20,
  ]);
  expect([hero.getAnchorPoint().x, hero.getColor().r, hero.getOpacity(), hero.x]).toEqual([
    0.5, 155, 100, 7,
  ]);
  expect([hero.isVisible(), hero.getLocalZOrder(), hero.getContentSize().width]).toEqual([
    false,
    9,
    40,
  ]);
  expect(hero.getBlendFunc()).toEqual({ src: 770, dst: 1 });
});

test.each([
  [{ Type: 4 }, 25],
  [{ Type: 8 }, 87.5],
  [{ Type: 10 }, 6.25],
  [{ Type: 29 }, 76.5625],
  [{ Type: -1, Points: [xy(0, 0), xy(0.3, 1), xy(0.6, 1), xy(1, 1)] }, 87.5],
])('the ease %j is at %d halfway', async (EasingData, x) => {
  const eased = track(1, 'Position', { 0: { ...xy(0, 0), EasingData }, 10: xy(100, 0) });
  const { timeline, hero } = await running(animated([eased]));
  timeline.gotoFrameAndPause(5);
  expect(hero.x).toBeCloseTo(x);
});

test('a game may set a property while its track holds still', async () => {
  const still = track(1, 'Position', { 0: xy(5, 5), 10: xy(5, 5) });
  const { timeline, hero, step } = await running(animated([still]));
  timeline.gotoFrameAndPlay(0);
  hero.x = 77;
  step({ frames: 5 });
  expect(hero.x).toBe(77);
});

test('a flipped widget stays flipped as its scale is animated', async () => {
  const view = node('ImageView', 'hero', { ActionTag: 1, FlipX: true });
  const { timeline, hero } = await running(animated([track(1, 'Scale', { 0: xy(2, 2) })], view));
  timeline.gotoFrameAndPause(0);
  expect(hero.getNodeToParentTransform().m[0]).toBe(-2);
});

const EVENTS = track(1, 'FrameEvent', {
  0: { Value: 'a' },
  2: { Value: '' },
  3: { Value: 'b' },
  7: { Value: 'c' },
});

test.each([1 / 240, 1 / 60, 1 / 7])(
  'events come once a round and in order, with steps of %d s',
  async (dt) => {
    const { timeline, step } = await running(animated([EVENTS, SLIDE]));
    const log = [];
    timeline.gotoFrameAndPlay(0, true);
    timeline.setFrameEventCallFunc((frame) => log.push(frame.getEvent()));
    timeline.setAnimationEndCallFunc('out', () => log.push('-'));
    timeline.setLastFrameCallFunc(() => log.push('.'));
    step({ dt, seconds: 0.45 });
    expect(log.join('')).toMatch(/^ab-c\.ab-c\.ab?-?$/);
  },
);

test('a clip that does not loop rests on its last frame, and its callback may play another', async () => {
  const { timeline, hero, step } = await running(animated([SLIDE]));
  let ends = 0;
  timeline.setLastFrameCallFunc(() => ++ends === 1 && timeline.play('home', false));
  timeline.play('out', false);
  step({ dt: 1 / 6 });
  expect([hero.x, timeline.isPlaying()]).toEqual([50, true]);
  step({ seconds: 1 });
  expect([hero.x, timeline.isPlaying(), timeline.getCurrentFrame(), ends]).toEqual([
    100,
    false,
    10,
    2,
  ]);
  expect(() => timeline.play('run')).toThrow('s.json has no clip named "run". It has: out, home.');
});

test('an event that removes the scene is the last', async () => {
  const { timeline, root, step } = await running(animated([EVENTS]));
  const log = [];
  timeline.setFrameEventCallFunc((frame) => (log.push(frame.getEvent()), root.removeFromParent()));
  timeline.gotoFrameAndPlay(0);
  step({ dt: 1 });
  expect(log).toEqual(['a']);
});

test('a clone plays on another copy, at its own time and speed', async () => {
  const { timeline, loader, scene: stage, hero, step } = await running(animated([SLIDE]));
  const [copy, clone] = [loader.createNode('s.json'), timeline.clone()];
  stage.addChild(copy);
  copy.runAction(clone);
  step();
  clone.setTimeSpeed(0.5);
  for (const each of [timeline, clone]) each.play('out');
  step({ frames: 4 });
  expect([hero.x, copy.getChildByName('hero').x]).toEqual([40, 20]);
});

test('a nested scene has a timeline of its own, which the outer one steers', async () => {
  const part = node('ProjectNode', 'part', {
    ActionTag: 1,
    FileData: file('part.json'),
    InnerActionSpeed: 2,
  });
  const keys = {
    0: { InnerActionType: 'SingleFrame', SingleFrameIndex: 3 },
    10: { InnerActionType: 'NoLoopAction', CurrentAniamtionName: 'home' },
  };
  const tracks = [track(1, 'ActionValue', keys), track(1, 'Position', { 0: xy(7, 7) })];
  const { timeline, find, step } = await running(animated(tracks, part, 60), {
    'part.json': animated([SLIDE]),
  });
  timeline.gotoFrameAndPlay(0, false);
  // The two files use the same action tag.
  expect([find('part').x, find('part/hero').x]).toEqual([7, 30]);
  step({ frames: 14 });
  expect(find('part/hero').x).toBe(100);
  expect(ComExtensionData.of(find('part')).timeline.isPlaying()).toBe(false);
});

test('each animation of a 1.x file is a clip that moves only its own nodes', async () => {
  const action = (name, ...actionframelist) => ({
    name,
    loop: false,
    unittime: 0.5,
    actionnodelist: [{ ActionTag: 1, actionframelist }],
  });
  const actionlist = [
    action(
      'slide',
      { frameid: 0, positionx: 0, positiony: 0 },
      { frameid: 2, positionx: 100, positiony: 0, tweenType: 4 },
    ),
    action('fade', { frameid: 0, opacity: 255 }, { frameid: 1, opacity: 0 }),
  ];
  const main = uiFile(
    [widget('ImageView', 'hero', { actiontag: 1 })],
    {},
    { animation: { actionlist } },
  );
  const { timeline, hero, step } = await running(main);
  timeline.play('slide');
  step({ seconds: 0.5 });
  expect([hero.x, hero.getOpacity()]).toEqual([25, 255]);
  timeline.play('fade');
  step({ seconds: 2 });
  expect([hero.x, hero.getOpacity(), timeline.isPlaying()]).toEqual([25, 0, false]);
});
