import { Node } from 'copra';
import { cc, cp } from 'copra/cc';
import { expect, test } from 'vitest';
import { sp } from '../../src/cc/sp/entry.ts';
import { art, load, oldGame, picture } from './support.js';

const ATLAS = art('core/sprites.plist');
const SHEET = art('core/sprites.png');

test('getChildren is one array, which follows removals at once and z after a frame', async () => {
  const { scene, add, step } = await oldGame();
  const children = scene.getChildren();
  const [a, b, c] = [3, 2, 1].map((z) => add(new cc.Node(), z));
  b.removeFromParent();
  expect(children).toEqual([a, c]);
  step();
  expect(scene.children).toBe(children);
  expect(children.map((child) => child.zIndex)).toEqual([1, 3]);
  while (children.length > 0) scene.removeChild(children[0]);
  expect(scene.childrenCount).toBe(0);
});

test('mistakes that the old engine let pass give one warning each', async () => {
  const { scene, add, warnings } = await oldGame();
  const node = add(new cc.Node());
  node.setPosition('12', 5);
  for (let i = 0; i < 3; i++) node.y = NaN;
  scene.addChild(undefined);
  scene.removeChild(null);
  const other = add(new cc.Node());
  other.addChild(node);
  expect([node.x, node.y, node.parent === other, scene.childrenCount]).toEqual([12, NaN, true, 1]);
  expect(warnings()).toHaveLength(3);
});

test('a node is not drawn while a coordinate is no number', async () => {
  const { add, drawn } = await oldGame();
  const sprite = add(new cc.Sprite(picture(8, 8)));
  sprite.setPosition(50, 50);
  sprite.x += undefined;
  sprite.x += 1;
  expect([sprite.x, sprite.y, drawn().length]).toEqual([NaN, 50, 0]);
  sprite.x = 60;
  expect(drawn()).toHaveLength(1);
});

test('an opacity past its range reads back, so a game can turn a fade round', async () => {
  const { add } = await oldGame();
  const node = add(new cc.Node());
  node.opacity += 45.5;
  expect([node.opacity, node.getDisplayedOpacity()]).toEqual([300.5, 255]);
});

test('a game may change the points and sizes that it is given', async () => {
  const { scene } = await oldGame();
  scene.getPosition().x = 5;
  cc.director.getWinSize().width = 5;
  new cc.Sprite().getTextureRect().width = 5;
  expect([scene.x, cc.director.getWinSize().width, new cc.Sprite().getTextureRect().width]).toEqual(
    [0, 960, 0],
  );
});

test("a tag is any value, and copra's own nodes are found by theirs", async () => {
  const { scene, add } = await oldGame();
  const [named, plain] = [add(new cc.Node(), 0, 'hero'), add(new Node(), 0, 4)];
  named.tag = 'first';
  expect(scene.getChildByName('hero')).toBe(named);
  expect(scene.getChildByTag('first')).toBe(named);
  expect(scene.getChildByTag(4)).toBe(plain);
});

test('a sprite that was not preloaded gains its size later, and a missing one stays empty', async () => {
  const { warnings } = await oldGame();
  const [late, missing] = [new cc.Sprite(SHEET), new cc.Sprite(art('nothing.png'))];
  const changed = new cc.Sprite(SHEET);
  changed.setTextureRect(cc.rect(0, 0, 4, 4));
  expect(late.width).toBe(0);
  await load(SHEET, art('nothing.png'));
  expect([late.width, changed.width, missing.width]).toEqual([512, 4, 0]);
  expect(changed.texture).toBe(late.texture);
  expect(warnings().join()).toContain('nothing.png');
});

test('a new content size leaves the picture as it is, at the bottom left', async () => {
  const { add, drawn } = await oldGame();
  await load(SHEET);
  const sprite = add(new cc.Sprite(SHEET, cc.rect(0, 0, 20, 10)));
  sprite.attr({ anchorX: 0, anchorY: 0, x: 100, y: 100 });
  const before = drawn()[0].points;
  sprite.setContentSize(80, 40);
  expect(before).toHaveLength(4);
  expect(drawn()[0].points).toEqual(before);
  expect(sprite.getBoundingBox().width).toBe(80);
});

test('frames come from the cache by name, and an animation plays them', async () => {
  const { add, step, warnings } = await oldGame();
  await load(ATLAS);
  cc.spriteFrameCache.addSpriteFrames(ATLAS);
  const frames = [0, 1, 2].map((i) => cc.spriteFrameCache.getSpriteFrame(`coin_${i}.png`));
  const coin = add(new cc.Sprite('#coin_0.png'));
  coin.runAction(cc.animate(new cc.Animation(frames, 0.1)));
  step(9);
  expect(coin.getSpriteFrame()).toBe(frames[1]);
  expect(new cc.Sprite('#no such.png').width).toBe(0);
  expect(warnings().join()).toContain('no such.png');
});

test('labels take any value as their text, and a bitmap font may come late', async () => {
  await oldGame();
  const [font, digits] = [art('text/arcade.fnt'), art('text/digits.png')];
  const labels = [
    new cc.LabelTTF('', 'Arial', 20),
    new cc.LabelBMFont('', font),
    new cc.LabelAtlas('', digits, 36, 46, '0'),
  ];
  for (const label of labels) label.string = 77;
  await load(font, digits);
  for (const label of labels) expect([label.getString(), label.width > 0]).toEqual(['77', true]);
  expect(labels[2].width).toBe(72);
});

test("a map's children are its tile layers, and its objects are plain data", async () => {
  const { add, drawn } = await oldGame();
  const file = art('tilemap/level.tmx');
  await load(file);
  const map = add(new (cc.TMXTiledMap.extend({}))(file));
  expect(map.children.map((layer) => layer.layerName)).toEqual(['scenery', 'ground']);
  expect(map.getObjectGroup('collision').getObjects()[1]).toMatchObject({
    x: 608,
    y: 0,
    height: 64,
  });
  const ground = map.getLayer('ground');
  const quads = drawn().length;
  expect(ground.getTileGIDAt(1, 19)).toBe(ground.getTileGIDAt(cc.p(1.5, 19.5)));
  expect(ground.getTileAt(1, 19)).toBeInstanceOf(cc.Sprite);
  ground.removeTileAt(2, 19);
  expect([drawn().length, ground.getTileGIDAt(-1, 0)]).toEqual([quads - 1, 0]);
});

test('a tile that is taken out before its map enters keeps its picture', async () => {
  const { add } = await oldGame();
  const file = art('tilemap/level.tmx');
  await load(file);
  const map = new cc.TMXTiledMap(file);
  const ground = map.getLayer('ground');
  const tile = ground.getTileAt(1, 19);
  add(map);
  expect([tile.width, ground.tileset.sourceImage]).toEqual([32, art('tilemap/level.png')]);
});

test('in canvas mode an inverted clip erases by its picture, and keeps its children', async () => {
  const { add, drawn } = await oldGame();
  await load(SHEET);
  cc.game.config.renderMode = 1;
  const [clip, child] = [add(new cc.ClippingNode(new cc.Sprite(SHEET))), new cc.LayerColor()];
  clip.addChild(child);
  const flatten = (items) => items.flatMap((item) => (item.content ? flatten(item.content) : item));
  const erases = () => flatten(drawn()).some(({ blend }) => blend.src === cc.ZERO);
  for (const inverted of [true, false]) {
    clip.inverted = inverted;
    expect([erases(), clip.children.length, clip.children[0] === child]).toEqual([
      inverted,
      1,
      true,
    ]);
  }
});

test('particles take a file, properties and numbered modes', async () => {
  const { add, step } = await oldGame();
  const file = art('particles/bubbles.plist');
  await load(file);
  const emitters = [add(new cc.ParticleSystem(file)), add(new cc.ParticleSun())];
  for (const emitter of emitters) {
    emitter.attr({ emissionRate: '60', life: 5, positionType: cc.ParticleSystem.TYPE_GROUPED });
    expect([emitter instanceof cc.ParticleSystem, emitter.getPositionType()]).toEqual([true, 2]);
  }
  step(30);
  for (const emitter of emitters) expect(emitter.particleCount).toBeGreaterThan(25);
});

test('a physics sprite follows its body, and moves it', async () => {
  const { add, step } = await oldGame();

  const space = new cp.Space();
  const body = space.addBody(new cp.Body(1, 1));
  const sprite = add(new cc.PhysicsSprite());
  sprite.setBody(body);
  sprite.setPosition(10, 20);
  body.setVel(cp.v(60, 0));
  space.step(0.5);
  step();
  expect(sprite.convertToWorldSpace()).toMatchObject({ x: 40, y: 20 });
  expect(new cp.StaticBody().isStatic()).toBe(true);
});

test('a skeleton is made from a preload list, and carries on past a name that it lacks', async () => {
  const { add, step, warnings } = await oldGame();
  const files = [art('spine/angler.json'), art('spine/angler.atlas')];
  await load(...files);
  const fish = add(new sp.SkeletonAnimation(...files));
  const [{ name, duration }] = fish.getSkeletonData().animations;
  const heard = [];
  fish.setAnimationListener(null, (node, track, type) => heard.push(type));
  expect(fish.setAnimation(0, 'no such move', true)).toBe(null);
  fish.setAnimation(0, name, true);
  step(Math.ceil(duration * 60) + 2);
  expect(heard).toContain(sp.ANIMATION_EVENT_TYPE.COMPLETE);
  expect(warnings().join()).toContain('no such move');
});

test('a transition leads to a scene, and any node can be run as one', async () => {
  const { step } = await oldGame();
  const layer = new cc.Layer();
  cc.director.runScene(new cc.TransitionFade(0.1, layer));
  step();
  expect(cc.director.getRunningScene()).toBeInstanceOf(cc.TransitionScene);
  step(10);
  expect([cc.director.getRunningScene() === layer, layer.running]).toEqual([true, true]);
});
