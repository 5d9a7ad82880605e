import { Node, Sprite } from 'copra';
import { SkeletonAnimation } from 'copra/spine';
import { expect, test, vi } from 'vitest';
import { headlessGame, isCollected, solidTexture } from '../support/headless.js';
import { BOX, dataOf, rig, trianglesOf } from './support.js';

const slide = (x) => ({ bones: { arm: { translate: [{}, { time: 1, x }] } } });
const ROBOT = rig({
  slots: [
    { name: 'body', bone: 'root', attachment: 'box' },
    { name: 'hand', bone: 'arm', attachment: 'box' },
  ],
  skins: [
    {
      name: 'default',
      attachments: { body: { box: BOX }, hand: { box: BOX, fist: { ...BOX, height: 60 } } },
    },
    { name: 'tall', attachments: { body: { box: { ...BOX, height: 40 } } } },
  ],
  events: { step: { int: 7 } },
  animations: {
    out: { ...slide(100), events: [{ time: 0.5, name: 'step' }] },
    back: slide(-50),
    far: {
      bones: {
        root: { translate: [{ x: -3000 }, { time: 1, x: -3000, curve: 'stepped' }, { time: 1.5 }] },
      },
    },
    swap: {
      drawOrder: [{ offsets: [{ slot: 'body', offset: 1 }] }],
      slots: { body: { alpha: [{ value: 0.4 }] } },
    },
  },
});

async function start() {
  const game = headlessGame();
  const data = await dataOf(ROBOT);
  const add = () => {
    const node = new SkeletonAnimation(data);
    node.setPosition(200, 300);
    game.scene.addChild(node);
    return node;
  };
  return { ...game, data, add, node: add() };
}

/** How far the arm has slid. */
const reachOf = (node) => node.getBoundingBox().getMaxX() - 310;

test('it plays by the clock of its scene, and by its own time scale', async () => {
  const { node, step } = await start();
  node.setAnimation(0, 'out');
  step({ seconds: 0.25 });
  expect(reachOf(node)).toBeCloseTo(25);
  node.setTimeScale(2);
  step({ seconds: 0.25 });
  expect(reachOf(node)).toBeCloseTo(75);
  node.pause();
  step({ seconds: 1 });
  expect(reachOf(node)).toBeCloseTo(75);
});

test('a new node never shows its setup pose in place of its animation', async () => {
  const { data } = await start();
  const node = new SkeletonAnimation(data);
  node.setAnimation(0, 'out').trackTime = 0.5;
  expect(node.getBoundingBox().getMaxX()).toBeCloseTo(160);
});

test('a mix fades one animation into the next', async () => {
  const { node, step } = await start();
  node.setMix('out', 'back', 1);
  node.setAnimation(0, 'out');
  step({ seconds: 1 });
  node.setAnimation(0, 'back');
  step({ seconds: 0.5 });
  expect(reachOf(node)).toBeCloseTo((100 - 25) / 2, 0);
});

test('listeners hear of each entry, and a track listener only of its own', async () => {
  const { node, step } = await start();
  const log = [];
  for (const type of ['Start', 'Interrupt', 'End', 'Dispose', 'Complete']) {
    node[`set${type}Listener`]((entry) => log.push(`${type} ${entry.animation.name}`));
  }
  node.setEventListener((_, event) => log.push(`${event.data.name} ${event.intValue}`));
  node.setAnimation(0, 'out');
  node.setTrackCompleteListener(node.addAnimation(0, 'back'), () => log.push('own'));
  step({ seconds: 2.5 });
  expect(log.join()).toBe(
    'Start out,step 7,Complete out,Interrupt out,Start back,End out,Dispose out,own,Complete back',
  );
});

test('a listener that throws reaches the game, and stops no later one', async () => {
  const { node, step } = await start();
  const completed = vi.fn();
  node.setEventListener(() => {
    throw new Error('stumbled');
  });
  node.setCompleteListener(completed);
  node.setAnimation(0, 'out');
  expect(() => step({ seconds: 1 })).toThrow('stumbled');
  step({ seconds: 1 });
  expect(completed).toHaveBeenCalledOnce();
});

test('a listener may start another animation, read a bone or remove the node', async () => {
  const { node, step } = await start();
  let x;
  node.setEventListener(() => (x = node.findBone('arm').worldX));
  node.setCompleteListener((entry) =>
    entry.animation.name === 'out' ? node.setAnimation(0, 'back') : node.removeFromParent(),
  );
  node.setAnimation(0, 'out');
  step({ seconds: 3 });
  expect(Math.abs(x - 150)).toBeLessThan(2);
  expect([node.getParent(), reachOf(node)]).toEqual([null, -50]);
});

test('skins and attachments show at once', async () => {
  const { node } = await start();
  node.setSkin('tall');
  expect(node.getBoundingBox().height).toBeCloseTo(40);
  node.setAttachment('hand', 'fist');
  expect(node.getBoundingBox().height).toBeCloseTo(60);
  node.setAttachment('hand', null);
  expect(node.getBoundingBox().width).toBeCloseTo(20);
  node.setSlotsToSetupPose();
  expect(node.getBoundingBox().width).toBeCloseTo(120);
});

test('a skin that was edited shows as it is now', async () => {
  const { node, add, data } = await start();
  const skin = data.findSkin('tall');
  const heightIn = (member) => {
    member.setSkin(skin);
    member.setAnimation(0, 'out');
    return member.getBoundingBox().height;
  };
  expect(heightIn(node)).toBeCloseTo(40);
  skin.setAttachment(0, 'box', data.defaultSkin.getAttachment(1, 'fist'));
  expect(heightIn(add())).toBeCloseTo(60);
});

test('a bone can be aimed after the tracks are applied', async () => {
  const { node, step } = await start();
  node.setAnimation(0, 'out');
  node.setPreUpdateWorldTransformsListener(() => (node.findBone('arm').x = 300));
  step();
  expect(reachOf(node)).toBeCloseTo(200);
});

test('a wrong name or number throws, and says what there is', async () => {
  const { node } = await start();
  expect(() => node.setAnimation(0, 'run')).toThrow('no animation named "run". It has: out, back');
  expect(() => node.setSkin('red')).toThrow('no skin named "red". It has: default, tall.');
  expect(() => node.setAttachment('hand', 'hook')).toThrow('no attachment "hook"');
  expect(() => node.getBoneNode('leg')).toThrow('no bone named "leg"');
  expect(() => node.setAnimation(-1, 'out')).toThrow(RangeError);
  expect(() => node.setTimeScale(NaN)).toThrow(RangeError);
  expect(() => node.setPoseSharing(1000)).toThrow(RangeError);
  expect([node.findAnimation('run'), node.findBone('leg'), node.getCurrent()]).toEqual([
    null,
    null,
    null,
  ]);
});

test('a node on a bone moves with it', async () => {
  const { node, step } = await start();
  const torch = new Node();
  torch.setPosition(0, 10);
  node.getBoneNode('arm').addChild(torch);
  node.findBone('arm').rotation = 90;
  node.setAnimation(0, 'out');
  step({ seconds: 0.5 });
  const { x, y } = torch.convertToWorldSpace({ x: 0, y: 0 });
  expect([Math.round(x), Math.round(y)]).toEqual([340, 300]);
});

test('a node in a slot is drawn once, at its place in the draw order, and fades with the slot', async () => {
  const { node, drawn } = await start();
  const badge = new Sprite(solidTexture());
  node.getSlotNode('body').addChild(badge);
  const order = () =>
    drawn().map((shape) => (shape.node === badge ? 'badge' : shape.points.length));
  expect(order()).toEqual([6, 'badge', 6]);
  node.setAnimation(0, 'swap');
  expect(order()).toEqual([12, 'badge']);
  expect(badge.getDisplayedOpacity()).toBeCloseTo(102);
  node.removeAllChildren();
  expect(order()).toEqual([12]);
});

test('it takes cascading colour, and is tapped within its pose', async () => {
  const { node, scene, drawn } = await start();
  scene.setCascadeColorEnabled(true);
  scene.setColor({ r: 255, g: 0, b: 0 });
  expect(drawn()[0].color).toMatchObject({ r: 255, g: 0, b: 0, a: 255 });
  expect([node.hitTest({ x: 305, y: 302 }), node.hitTest({ x: 305, y: 310 })]).toEqual([
    true,
    false,
  ]);
  scene.setVisible(false);
  expect(node.hitTest({ x: 305, y: 302 })).toBe(false);
});

test('it is culled by its pose, and shows in the very frame that it comes back', async () => {
  const { node, step, drawn } = await start();
  node.setAnimation(0, 'far');
  step({ dt: 0.05, seconds: 1.45 });
  step({ dt: 0.049 });
  expect(drawn()).toEqual([]);
  step({ dt: 0.002 });
  expect(drawn()).toHaveLength(1);
});

test('a crowd shows the nearest shared pose, and each member still has its events', async () => {
  const { node, add, step, drawn } = await start();
  const crowd = [node, add()];
  const stepped = vi.fn();
  crowd.forEach((member, i) => {
    member.setPoseSharing(4);
    member.setEventListener(stepped);
    member.setAnimation(0, 'out', true).trackTime = i * 0.1;
  });
  step({ dt: 0.05, seconds: 0.45 });
  expect(trianglesOf(drawn(), crowd[0])).toEqual(trianglesOf(drawn(), crowd[1]));
  expect(reachOf(node)).toBeCloseTo(50);
  expect(stepped).toHaveBeenCalledOnce();

  crowd[1].setSkin('tall');
  step({ dt: 0.001 });
  expect(crowd.map((member) => Math.round(member.getBoundingBox().height))).toEqual([10, 40]);
  expect(reachOf(crowd[1])).toBeCloseTo(50);
});

test('a member of a crowd is exact while it mixes, and for good once its bones are read', async () => {
  const { node, step } = await start();
  node.setPoseSharing(2);
  node.setMix('out', 'back', 0.2);
  node.setAnimation(0, 'out');
  step({ dt: 0.05, seconds: 1 });
  node.setAnimation(0, 'back');
  step({ dt: 0.05, seconds: 0.1 });
  expect(reachOf(node)).toBeCloseTo((100 - 5) / 2);
  step({ dt: 0.05, seconds: 0.3 });
  expect(reachOf(node)).toBeCloseTo(-25);
  node.findBone('arm');
  expect(reachOf(node)).toBeCloseTo(-20);
});

test('a node that the game drops is collected', async () => {
  const { add, step } = await start();
  const make = () => {
    const node = add();
    node.setPoseSharing(30);
    node.setAnimation(0, 'out', true);
    step({ frames: 3 });
    node.removeFromParent();
    step({ frames: 3 });
    return node;
  };
  expect(await isCollected(make)).toBe(true);
});
