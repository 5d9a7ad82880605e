import { Node, Random, Sprite } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { growCrowds, treeEditor } from '../support/edits.js';
import { headlessGame, solidTexture } from '../support/headless.js';
import { expectSameFrame, naiveFrame } from '../support/naive.js';

const SIZE = { width: 960, height: 640 };
const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => check(new Random(seed))),
    { seed: 1, numRuns },
  );

test('after any edits, the frame equals a naive recomputation', () => {
  forSeeds(60, (random) => {
    const { scene, drawn } = headlessGame();
    const editor = treeEditor(scene, random);
    for (let i = 0; i < 10; i++) editor.create(random.pick([scene, ...editor.nodes]));
    for (let frame = 0; frame < 40; frame++) {
      for (let edits = random.integer(0, 12); edits > 0; edits--) editor.edit();
      expectSameFrame(drawn(), naiveFrame(scene), SIZE);
    }
  });
});

test('so it does after edits from inside a draw, and each draw hears of every move', () => {
  class Watcher extends Node {
    heard = null;
    draw(_renderer, { m }, updated) {
      if (updated) this.heard = [...m];
      expect([...m]).toEqual(this.heard);
    }
  }
  forSeeds(15, (random) => {
    const { scene, step, drawn } = headlessGame();
    const [meddler, holder] = [new Node(), new Node()];
    const editor = treeEditor(holder, random);
    for (let i = 0; i < 10; i++) editor.create(random.pick([holder, ...editor.nodes]));
    for (const parent of editor.nodes.slice()) {
      editor.nodes.push(new Watcher());
      parent.addChild(editor.nodes.at(-1));
    }
    let edits = 0;
    meddler.draw = () => {
      for (; edits > 0; edits--) editor.edit();
    };
    for (const node of [meddler, holder]) scene.addChild(node);
    for (let frame = 0; frame < 30; frame++) {
      edits = random.integer(0, 12);
      step();
      for (let i = 0; i < 4; i++) editor.edit();
      expectSameFrame(drawn(), naiveFrame(scene), SIZE);
    }
  });
});

test('so it does when large subtrees move, nest and are torn down', () => {
  forSeeds(5, (random) => {
    const { scene, drawn } = headlessGame();
    const editor = treeEditor(scene, random, { rare: 0.01 });
    const roots = growCrowds(editor, scene, random);
    for (let frame = 0; frame < 40; frame++) {
      for (const root of roots) if (random.next() < 0.5) root.x += random.range(-150, 150);
      editor.edit(random.pick(roots));
      for (let edits = random.integer(0, 40); edits > 0; edits--) editor.edit();
      expectSameFrame(drawn(), naiveFrame(scene), SIZE);
    }
  });
});

function field(parent, count, place) {
  const texture = solidTexture();
  for (let i = 0; i < count; i++) {
    const sprite = new Sprite(texture);
    sprite.setPosition(place(i));
    parent.addChild(sprite);
  }
}

test('a scrolling world draws little more than what is in view', () => {
  const { scene, director, drawn } = headlessGame();
  const world = new Node();
  scene.addChild(world);
  field(world, 2000, (i) => ({ x: i * 20, y: 100 }));
  for (let frame = 0; frame < 30; frame++) {
    world.x -= 170;
    expectSameFrame(drawn(), naiveFrame(scene), SIZE);
    expect(director.getStats().quads).toBeLessThan(80);
  }
});

test('sprites that fly out of sight are soon left out, and are back in the frame they return', () => {
  const { scene, director, step, drawn } = headlessGame();
  field(scene, 3000, (i) => ({ x: i % 900, y: 100 }));
  step();
  for (const sprite of scene.children.slice(1000)) sprite.y = 5000;
  for (let frame = 0; frame < 20; frame++) step();
  // A few strays are cheaper to draw than to cull.
  expect(director.getStats().quads - 1000).toBeLessThan(10);
  for (const sprite of scene.children) sprite.y = 200;
  expectSameFrame(drawn(), naiveFrame(scene), SIZE);
  expect(director.getStats().quads).toBe(3000);
});

test('a crowd that is sorted every frame stays in order while children come and go', () => {
  forSeeds(5, (random) => {
    const { scene, drawn } = headlessGame();
    // By z, then by the turn in which each was given it.
    const model = new Map();
    const give = (node, z) => {
      model.delete(node);
      model.set(node, z);
    };
    for (let frame = 0; frame < 30; frame++) {
      for (let i = 0; i < (frame === 0 ? 200 : 10); i++) {
        const sprite = new Sprite(solidTexture());
        scene.addChild(sprite, random.integer(-5, 5));
        give(sprite, sprite.getLocalZOrder());
      }
      for (let i = 0; i < 40; i++) {
        const [node, z] = [random.pick([...model.keys()]), random.integer(-5, 5)];
        scene.reorderChild(node, z);
        give(node, z);
        if (i % 4 === 0 && model.delete(node)) node.removeFromParent();
      }
      const expected = [...model].toSorted((a, b) => a[1] - b[1]).map(([node]) => node);
      const places = (nodes) => nodes.map((node) => expected.indexOf(node));
      expect(places(drawn().map(({ node }) => node))).toEqual([...expected.keys()]);
      if (frame % 7 === 0) expect(places(scene.children)).toEqual([...expected.keys()]);
    }
  });
});

test('a world scrolled a hundred million points keeps fractions of a point', () => {
  const { scene, drawn } = headlessGame();
  const world = new Node();
  scene.addChild(world);
  field(world, 300, (i) => ({ x: 1e8 + i + 0.25, y: 100 }));
  for (let frame = 0; frame < 4; frame++) {
    world.x = -1e8 + frame * 0.125;
    expect(drawn()[0].points[0].x).toBeCloseTo(0.25 - 8 + frame * 0.125, 3);
  }
});

test.for([0, 1e-9, 1e-17, 1e-30])(
  'a scrolled world that shrinks to a scale of %d is whole in the frame that it comes back',
  (scale) => {
    const { scene, step, drawn } = headlessGame();
    const world = new Node();
    scene.addChild(world);
    field(world, 3000, (i) => ({ x: i * 20, y: 100 }));
    for (let frame = 0; frame < 3; frame++) {
      world.x -= 10_000.5;
      step();
    }
    world.setScale(scale);
    step();
    world.setScale(1);
    expectSameFrame(drawn(), naiveFrame(scene), SIZE);
  },
);

test('more moving crowds than the GPU has matrices for are all drawn in place', () => {
  const { scene, step, drawn } = headlessGame();
  const crowds = Array.from({ length: 70 }, () => new Node());
  for (const crowd of crowds) {
    scene.addChild(crowd);
    field(crowd, 2, (i) => ({ x: i * 50, y: 100 }));
    for (let i = 0; i < 256; i++) crowd.addChild(new Node());
  }
  const advance = (some, frames) => {
    for (let frame = 0; frame < frames; frame++) {
      for (const crowd of some) crowd.x += 2;
      step();
    }
    expectSameFrame(drawn(), naiveFrame(scene), SIZE);
  };
  advance(crowds, 3);
  advance(crowds.slice(60), 140);
  advance(crowds, 3);
});

test('children sort by z, then arrival, whatever the spread of their z', () => {
  const z = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  fc.assert(
    fc.property(fc.array(z, { minLength: 30, maxLength: 200 }), (zs) => {
      const parent = new Node();
      zs.forEach((value, tag) => parent.addChild(new Node(), value, tag));
      parent.sortAllChildren();
      const expected = [...zs.keys()].sort((a, b) => Number(zs[a] > zs[b]) - Number(zs[a] < zs[b]));
      expect(parent.children.map((child) => child.getTag())).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('a world far larger than the view is drawn right while it is roamed, zoomed and edited', () => {
  forSeeds(6, (random) => {
    const { scene, drawn } = headlessGame();
    const world = new Node();
    scene.addChild(world);
    const editor = treeEditor(world, random, { rare: 0.02 });
    const roots = Array.from({ length: 80 }, () => editor.create(world));
    for (let i = 0; i < 160; i++) editor.create(random.pick(editor.nodes));
    const scatter = (node) =>
      node.setPosition(random.range(-4000, 4000), random.range(-3000, 3000));
    roots.forEach(scatter);
    for (let frame = 0; frame < 60; frame++) {
      world.setPosition(3000 * Math.sin(frame / 8), 2000 * Math.cos(frame / 11));
      if (frame % 15 === 14) world.setScale(random.pick([0.3, 1, 3]));
      scatter(random.pick(roots));
      editor.edit();
      expectSameFrame(drawn(), naiveFrame(scene), SIZE);
    }
  });
});
