import { AssetStore, ClippingRectangleNode, GreyEffect, Node, readDrawCalls, Sprite } from 'copra';
import { SkeletonAnimation, SkeletonFile, spineAtlas } from 'copra/spine';
import { expect, test } from 'vitest';
import {
  browserGame,
  countDifferences,
  countGlObjects,
  expectColor,
  readPicture,
  solidTexture,
} from '../support/browser.js';

const GROUND = [40, 80, 120];

/** An atlas whose one region is all of one colour, which its file holds exactly as it is given. */
async function atlasOf([r, g, b, a = 255], page = 'pma: false', region = 'bounds: 0, 0, 4, 4') {
  const canvas = new OffscreenCanvas(4, 4);
  const data = new Uint8ClampedArray(64).map((_, i) => [r, g, b, a][i % 4]);
  canvas.getContext('2d').putImageData(new ImageData(data, 4), 0, 0);
  const store = new AssetStore();
  store.addLoader(spineAtlas);
  await store.load([
    new File([`page.png\n${page}\nbox\n${region}\n`], 'box.atlas'),
    new File([await canvas.convertToBlob()], 'page.png'),
  ]);
  return store.get(spineAtlas, 'box.atlas');
}

/** A box of 100 points in the middle of the screen. */
function boxOf(atlas, slot = {}) {
  const json = {
    skeleton: { spine: '4.2.43' },
    bones: [{ name: 'root', x: 100, y: 100 }],
    slots: [
      { name: 'mask', bone: 'root' },
      { name: 'box', bone: 'root', attachment: 'box', ...slot },
    ],
    skins: [
      {
        name: 'default',
        attachments: {
          box: { box: { width: 100, height: 100 } },
          mask: { wedge: { type: 'clipping', vertexCount: 3, vertices: [0, 0, 90, 0, 0, 90] } },
        },
      },
    ],
  };
  return new SkeletonAnimation(new SkeletonFile('box', json).getData(atlas));
}

function show(...nodes) {
  const game = browserGame();
  game.director.setClearColor({ r: GROUND[0], g: GROUND[1], b: GROUND[2] });
  for (const node of nodes) game.scene.addChild(node);
  return { ...game, middle: () => game.picture().at(100, 100) };
}

test.for([
  ['normal', [200, 100, 0]],
  ['additive', [240, 180, 120]],
  ['multiply', [31, 31, 0]],
  ['screen', [209, 149, 120]],
])('a slot blends as %s', async ([blend, expected]) => {
  expectColor(show(boxOf(await atlasOf([200, 100, 0]), { blend })).middle(), expected);
});

test('two-colour tint gives white and black a colour each, and both take the node’s', async () => {
  const node = boxOf(await atlasOf([255, 0, 51]), { color: '80ffffff', dark: '00ff80' });
  const { middle } = show(node);
  expectColor(middle(), [128, 255, 153]);
  node.setColor({ r: 255, g: 128, b: 0 });
  expectColor(middle(), [128, 128, 0]);
  node.setOpacity(0);
  expectColor(middle(), GROUND);
});

const OLD = ['format: RGBA8888', 'xy: 0, 0\nsize: 4, 4'];

test.for([
  ['straight', [255, 255, 255, 51], []],
  ['premultiplied', [51, 51, 51, 51], ['pma: true']],
  ['old and straight', [255, 255, 255, 51], OLD],
  ['old and premultiplied', [51, 51, 51, 51], OLD],
])('faint white looks the same from an atlas that is %s', async ([, pixel, lines]) => {
  expectColor(show(boxOf(await atlasOf(pixel, lines[0], lines[1]))).middle(), [83, 115, 147]);
});

test('a clipping attachment and a clipping node both cut it', async () => {
  const node = boxOf(await atlasOf([255, 0, 0]));
  node.setAttachment('mask', 'wedge');
  const clip = new ClippingRectangleNode({ x: 0, y: 0, width: 200, height: 120 });
  clip.addChild(node);
  const { at } = show(clip).picture();
  expectColor(at(110, 110), [255, 0, 0]);
  expectColor(at(90, 110), GROUND);
  expectColor(at(110, 130), GROUND);
});

test('it takes a shader', async () => {
  const node = boxOf(await atlasOf([255, 0, 0]));
  node.setShaderProgram(new GreyEffect());
  const [r, g, b] = show(node).middle();
  expect([g, b]).toEqual([r, r]);
});

test('skeletons and the sprites between them share a draw call', async () => {
  const atlas = await atlasOf([255, 0, 0]);
  const game = show(boxOf(atlas), new Sprite(solidTexture()), boxOf(atlas, { blend: 'additive' }));
  game.picture();
  expect(readDrawCalls(game.director)).toHaveLength(1);
});

/** A mesh large enough for the view to keep: it turns, blinks green, and loses its neighbour. */
async function largeData() {
  const corners = Array.from({ length: 300 }, (_, i) => [Math.cos(i / 50), Math.sin(i / 50)]);
  const disc = {
    type: 'mesh',
    path: 'box',
    uvs: corners.flatMap(() => [0.5, 0.5]),
    vertices: corners.flatMap(([x, y]) => [40 * x, 20 * y]),
    triangles: corners.slice(2).flatMap((_, i) => [0, i + 1, i + 2]),
  };
  const json = {
    skeleton: { spine: '4.2.43' },
    bones: [{ name: 'root', x: 100, y: 100 }],
    slots: ['disc', 'box'].map((name) => ({ name, bone: 'root', attachment: name })),
    skins: [
      {
        name: 'default',
        attachments: { disc: { disc }, box: { box: { x: 60, width: 20, height: 20 } } },
      },
    ],
    animations: {
      turn: {
        bones: { root: { rotate: [{}, { time: 1, value: 360 }] } },
        slots: {
          disc: { rgb: [{ time: 0.22, color: '00ff00' }] },
          box: { attachment: [{ time: 0.42 }, { time: 0.62, name: 'box' }] },
        },
      },
    },
  };
  return new SkeletonFile('disc', json).getData(await atlasOf([255, 255, 255]));
}

test('frame after frame, a skeleton looks as a new one at the same time does', async () => {
  const data = await largeData();
  const [node, sprite] = [new SkeletonAnimation(data), new Sprite(solidTexture([0, 0, 255]))];
  const [game, other] = [show(sprite, node), show(new Sprite(solidTexture([0, 0, 255])))];
  const entry = node.setAnimation(0, 'turn');
  for (let frame = 0; frame < 20; frame++) {
    if (frame === 15) for (const { scene } of [game, other]) scene.children[0].setVisible(false);
    if (frame === 17) node.setColor({ r: 0, g: 99, b: 0 });
    game.step({ dt: 0.05 });
    const fresh = new SkeletonAnimation(data);
    fresh.setAnimation(0, 'turn').trackTime = entry.trackTime;
    fresh.setColor(node.getColor());
    other.scene.addChild(fresh);
    expect(countDifferences(readPicture(game.view.gl), other.picture()), `frame ${frame}`).toBe(0);
    fresh.removeFromParent();
  }
});

test('shared poses stay on the GPU while their crowd runs, and are freed with it', async () => {
  const data = await largeData();
  const game = show(new Sprite(solidTexture()));
  const count = countGlObjects(game.view.gl);
  const crowd = [0, 1].map(() => new SkeletonAnimation(data));
  for (const member of crowd) {
    member.setPoseSharing(4);
    member.setAnimation(0, 'turn', true);
    game.scene.addChild(member);
  }
  game.step({ dt: 0.125, seconds: 1.5 });
  const warm = count();
  game.step({ dt: 0.125, seconds: 1 });
  expect(count()).toEqual(warm);
  for (const member of crowd) member.removeFromParent();
  game.step({ frames: 3 });
  // Two buffers and a vertex array for each of five poses.
  expect(warm.living - count().living).toBeGreaterThanOrEqual(15);
});

test('turned in depth, it covers what a sprite does', async () => {
  const sprite = new Sprite(solidTexture([255, 0, 0], 100));
  sprite.setPosition(100, 100);
  const [ours, theirs] = [boxOf(await atlasOf([255, 0, 0])), sprite].map((node) => {
    const card = new Node();
    card.setRotation3D({ x: 25, y: 35, z: 0 });
    card.addChild(node);
    return show(card).picture();
  });
  expect(ours.data.filter((value, i) => i % 4 === 0 && value === 255).length).toBeGreaterThan(2000);
  // The outline is some 400 pixels long, and a few on it may round either way.
  expect(countDifferences(ours, theirs)).toBeLessThan(20);
});
