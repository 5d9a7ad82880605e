import { ClippingRectangleNode, Node, Random, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { browserGame, countDifferences, solidTexture } from '../support/browser.js';
import { growCrowds, treeEditor } from '../support/edits.js';

/** Its subtree is worked out anew and streamed every frame, so nothing on the GPU can be stale. */
class Immediate extends Node {
  visit(...args) {
    super.visit(...args);
  }
}

test.for([1, 2, 3])(
  'kept records give the same pixels as drawing everything anew (seed %i)',
  (seed) => {
    const [kept, anew] = [Node, Immediate].map((Holder) => {
      const game = browserGame({ width: 480, height: 320 });
      const holder = new Holder();
      holder.setScale(0.5);
      game.scene.addChild(holder);
      const random = new Random(seed);
      const editor = treeEditor(holder, random, {
        rare: seed === 1 ? 0 : 0.004,
        textures: seed * 7,
      });
      const roots = growCrowds(editor, holder, random, 2);
      for (let i = 0; i < 400; i++) editor.create(holder);
      return (frame) => {
        if (frame % 3 > 0) random.pick(roots).x += random.range(-150, 150);
        for (let edits = frame % 5 === 0 ? 600 : 8; edits > 0; edits--) editor.edit();
        return game.picture();
      };
    });
    for (let frame = 0; frame < 12; frame++) {
      const picture = kept(frame);
      expect(picture.data.filter((value, i) => i % 4 === 1 && value > 0).length).toBeGreaterThan(
        2000,
      );
      // The two round a corner differently now and then. The smallest quad covers 15 pixels.
      expect(countDifferences(picture, anew(frame))).toBeLessThan(12);
    }
  },
);

/** Plays one script on the kept path and on the immediate one, and compares each frame. */
function expectSamePictures(frames, start) {
  const [kept, anew] = [Node, Immediate].map((Holder) => {
    const { scene, picture } = browserGame();
    const holder = new Holder();
    scene.addChild(holder);
    const step = start(holder, new Random(1));
    return (frame) => (step(frame), picture());
  });
  let last = null;
  for (let frame = 0; frame < frames; frame++) {
    const picture = kept(frame);
    expect(countDifferences(picture, anew(frame)), `frame ${frame}`).toBe(0);
    if (last) expect(countDifferences(picture, last)).toBeGreaterThan(0);
    last = picture;
  }
}

const texture = solidTexture();
const pixel = (random) => random.integer(0, 200);

function addSquare(parent, random, x, y, Class = Sprite) {
  const sprite = new Class(texture);
  sprite.setContentSize(4, 4);
  sprite.setColor({ r: pixel(random), g: pixel(random), b: 255 });
  sprite.setPosition(x, y);
  parent.addChild(sprite);
  return sprite;
}

test('a few changes among thousands of sprites and parents all reach the screen', () => {
  expectSamePictures(8, (holder, random) => {
    const sprites = Array.from({ length: 1500 }, () => {
      const parent = new Node();
      holder.addChild(parent);
      return addSquare(parent, random, pixel(random), pixel(random));
    });
    return (frame) => {
      for (let i = frame === 4 ? 2000 : 10; i > 0; i--) {
        random.pick(sprites).setPosition(pixel(random), pixel(random));
        random.pick(sprites).setScale(random.integer(1, 3));
        random.pick(sprites).parent.setPosition(random.integer(-9, 9), random.integer(-9, 9));
      }
    };
  });
});

test.for([
  [3, 1e9, 1],
  [3, -3e7, 1],
  [400, 1e9, 1],
  [400, 50_000, 64],
])('%i sprites that are %i points out, magnified %i times, are on the right pixels', (row) => {
  const [count, far, zoom] = row;
  expectSamePictures(6, (holder, random) => {
    const world = new Node();
    world.setScale(zoom);
    holder.addChild(world);
    // Each edge is a tenth of a pixel from a pixel's centre.
    const place = (pixels) => far + (pixels + 0.4) / zoom;
    for (let i = 0; i < count; i++)
      addSquare(world, random, place(50 + i * 3), place(pixel(random))).setScale(1 / zoom);
    return (frame) => world.setPosition(-far * zoom - frame * 7, -far * zoom);
  });
});

test('a global z, and a draw that calls super, keep their order in a crowd', () => {
  class Calling extends Sprite {
    skips = false;
    draw(...args) {
      if (!this.skips) super.draw(...args);
    }
  }
  expectSamePictures(6, (holder, random) => {
    const sprites = Array.from({ length: 900 }, (_, i) => {
      const Class = (i > 300 && i < 600) || i % 200 === 0 ? Calling : Sprite;
      return addSquare(holder, random, pixel(random) >> 2, pixel(random) >> 2, Class);
    });
    return (frame) => {
      for (let i = 0; i < frame * 100; i++)
        random.pick(sprites).setGlobalZOrder(random.integer(-1, 2));
      random.pick(sprites.slice(301, 600)).skips = true;
    };
  });
});

test('a clip that an earlier draw removes does not spill what it held', () => {
  const { scene, picture } = browserGame();
  const clip = new ClippingRectangleNode({ x: 0, y: 0, width: 50, height: 50 });
  addSquare(clip, new Random(1), 100, 100);
  scene.addChild(Object.assign(new Node(), { draw: () => clip.removeFromParent() }));
  scene.addChild(clip);
  expect(picture().at(100, 100)).toEqual([0, 0, 0, 255]);
});
