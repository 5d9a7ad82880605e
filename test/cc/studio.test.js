import { join } from 'node:path';
import { cc, ccs } from 'copra/cc';
import { expect, test } from 'vitest';
import { image, sheet, xmlPlist } from '../assets/files.js';
import { file, loaderOf, node, scene, track, uiFile, widget, xy } from '../studio/scenes.js';
import { art, load, oldGame } from './support.js';

/** Writes the files, and preloads the first. */
async function preloaded(files, ...others) {
  const folder = loaderOf(files).store.root;
  const [name] = Object.keys(files);
  await load(...[name, ...others].map((each) => join(folder, each)));
  return join(folder, name);
}

test('preloading a scene is enough to build it, of the classes that games know, and to play it', async () => {
  const { add, step, warnings } = await oldGame();
  await load(art('studio/title.json'));
  const { node: title, action } = ccs.load(art('studio/title.json'));
  add(title).runAction(action);
  const card = title.getChildByName('Middle').getChildByName('Card');
  expect(card.getChildByName('Ship')).toBeInstanceOf(cc.Sprite);
  expect(card).toBeInstanceOf(cc.Node);
  expect(title.getActionByTag(title.tag)).toBe(action);

  const events = [];
  action.setFrameEventCallFunc((frame) => events.push(frame.getEvent()));
  action.play('enter', false);
  expect(card.y).toBe(560);
  step(60);
  expect([card.y, events, warnings()]).toEqual([0, ['Ready'], []]);
});

test('a missing picture, an unknown node, clip or file, and a second run each let the game go on', async () => {
  const { add, step, warnings } = await oldGame();
  const Timelines = [track(1, 'Position', { 0: xy(0, 0), 10: xy(10, 0) })];
  const children = [
    node('Sprite', 'hero', { ActionTag: 1, FileData: file('gone.png') }),
    node('Sprite3D', 'solid'),
  ];
  const url = await preloaded({
    's.json': scene(children, { Animation: { Duration: 10, Timelines } }),
  });
  const { node: root, action } = ccs.load(url);
  add(root).runAction(action);
  root.runAction(action);
  action.play('run');
  action.gotoFrameAndPlay('0', 10, null, false);
  step(20);
  expect(root.children.map((child) => [child.getName(), child.x])).toEqual([
    ['hero', 10],
    ['solid', 0],
  ]);
  expect(ccs.load('other.json').node).toBeInstanceOf(cc.Node);
  expect(warnings().join()).toMatch(/gone.png.*Sprite3D.*"run".*other.json/s);
});

test('a 1.x file has its animations in the action manager', async () => {
  const { add, step } = await oldGame();
  const actionframelist = [
    { frameid: 0, opacity: 255 },
    { frameid: 1, opacity: 0 },
  ];
  const actionlist = [
    { name: 'fade', unittime: 0.1, actionnodelist: [{ ActionTag: 1, actionframelist }] },
  ];
  const url = await preloaded({
    'ui.json': uiFile(
      [widget('Label', 'text', { actiontag: 1 })],
      {},
      { animation: { actionlist } },
    ),
  });
  const root = add(ccs.uiReader.widgetFromJsonFile(url));
  let ends = 0;
  ccs.actionManager.playActionByName(
    'ui.json',
    'fade',
    cc.callFunc(() => ends++),
  );
  step(20);
  expect([root.getChildByName('text').opacity, ends]).toEqual([0, 1]);
});

// Armatures

const key = (fi, fields) => ({ fi, dI: 0, ...fields });
const display = (name) => ({ name: `${name}.png`, displayType: 0, skin_data: [{}] });
const ARM = {
  armature_data: [
    {
      name: 'arm',
      version: 1.6,
      bone_data: [
        {
          name: 'hand',
          parent: 'upper',
          x: 100,
          z: 1,
          display_data: [display('open'), display('fist')],
        },
        { name: 'upper', x: 10, display_data: [display('open')] },
      ],
    },
  ],
  animation_data: [
    {
      name: 'arm',
      mov_data: [
        {
          name: 'raise',
          dr: 11,
          drTW: 10,
          lp: false,
          mov_bone_data: [
            { name: 'upper', frame_data: [key(0), key(10, { kX: -Math.PI / 2, kY: Math.PI / 2 })] },
            { name: 'hand', frame_data: [key(0), key(5, { dI: 1, evt: 'grab' })] },
          ],
        },
        {
          name: 'wave',
          dr: 4,
          lp: true,
          mov_bone_data: [{ name: 'upper', frame_data: [key(0, { x: 40 })] }],
        },
      ],
    },
  ],
  texture_data: [{ name: 'open', pX: 0, pY: 0.5 }],
  config_file_path: ['arm.plist'],
};
const ARM_FILES = {
  'arm.ExportJson': ARM,
  'arm.plist': xmlPlist(sheet(['open.png', 'fist.png'], 'arm.pvr')),
  'arm.pvr': image(),
};

async function armGame() {
  const game = await oldGame();
  ccs.armatureDataManager.addArmatureFileInfo(await preloaded(ARM_FILES, 'arm.plist'));
  const arm = game.add(new ccs.Armature('arm'));
  const log = [];
  const names = Object.keys(ccs.MovementEventType);
  arm
    .getAnimation()
    .setMovementEventCallFunc((_, type, name) => log.push(`${name} ${names[type]}`));
  arm.getAnimation().setFrameEventCallFunc((bone, event) => log.push(`${bone.getName()} ${event}`));
  return { ...game, arm, log, animation: arm.getAnimation(), hand: arm.getBone('hand') };
}

test('an armature stands at its origin, and a bone carries its children as it turns', async () => {
  const { arm, animation, hand, step, log, drawn } = await armGame();
  arm.setPosition(300, 200);
  expect({ ...arm.getBoundingBox() }).toEqual({ x: 310, y: 196, width: 108, height: 8 });
  expect(drawn().map(({ points }) => points[0].x)).toEqual([310, 410]);
  animation.play('raise');
  step(30);
  expect(hand.getWorldInfo().x).toBeCloseTo(10);
  expect(hand.getWorldInfo().y).toBeCloseTo(100);
  expect(hand.getDisplayRenderNode().getDisplayName()).toBe('fist.png');
  expect(log).toEqual(['raise start', 'hand grab', 'raise complete']);
});

test('a movement blends in, loops, and hides the bones that it has no keys for', async () => {
  const { arm, animation, hand, step, log } = await armGame();
  animation.play('wave', 6);
  step(2);
  expect(arm.getBone('upper').getWorldInfo().x).toBeCloseTo(30);
  step(12);
  expect(log).toEqual(['wave start', 'wave loopComplete', 'wave loopComplete']);
  expect(hand.getDisplayRenderNode()).toBe(null);
});

test('a list of movements plays in turn, and a display that the game forces stays', async () => {
  const { animation, hand, step, log } = await armGame();
  const sword = ccs.Skin.createWithSpriteFrameName('open.png');
  hand.addDisplay(sword, 2);
  hand.changeDisplayWithIndex(2, true);
  animation.playWithNames(['raise', 'raise'], -1, false);
  step(40);
  expect(log.filter((line) => line.endsWith('complete'))).toHaveLength(2);
  expect(hand.getDisplayRenderNode()).toBe(sword);
});

test('an armature in a scene is loaded with it, and plays', async () => {
  const { add, step } = await oldGame();
  const fields = {
    FileData: file('arm.ExportJson'),
    IsAutoPlay: true,
    CurrentAnimationName: 'raise',
    Position: xy(5, 5),
  };
  const main = scene([node('ArmatureNode', 'hero', fields)], {
    UsedResources: ['arm.ExportJson', 'arm.plist'],
  });
  const [hero] = add(ccs.load(await preloaded({ 's.json': main, ...ARM_FILES })).node).children;
  step(30);
  expect([hero.x, Math.round(hero.getBone('hand').getWorldInfo().y)]).toEqual([5, 100]);
});

test('a text keeps the box that the editor saved as its string changes', async () => {
  await oldGame();
  const text = node('Text', 'score', { LabelText: '00000', FontSize: 20, Size: xy(200, 40) });
  const score = ccs.load(await preloaded({ 's.json': scene([text]) })).node.children[0];
  score.setString('1');
  expect([score.width, score.height]).toEqual([200, 40]);
});
