import {
  BlurEffect,
  Camera,
  Director,
  DrawNode,
  EffectNode,
  Follow,
  Node,
  Sprite,
  Texture2D,
  TilingSprite,
} from 'copra';
import { describe, expect, test } from 'vitest';
import { browserGame, countDifferences } from '../support/browser.js';

const [WIDTH, HEIGHT] = [320, 180];
const RATIOS = [1, 1.25, 2.625, 3];

/** No texel has the colour of a neighbour. `blue` tells one texture from another. */
function checkers(width, height, blue, options) {
  const texels = Array.from({ length: width * height }, (_, i) => [
    (i % width) % 2 ? 255 : 60,
    Math.floor(i / width) % 2 ? 255 : 60,
    blue,
    255,
  ]);
  return new Texture2D({ width, height, data: Uint8Array.from(texels.flat()) }, options);
}

/** A game on a canvas of 667 × 375 CSS pixels. */
function phone(pixelRatio, resolutionPolicy = 'integerScale') {
  const [width, height] = [667, 375].map((side) => Math.round(side * pixelRatio) / pixelRatio);
  const adapter = { attach() {}, getSize: () => ({ width, height, pixelRatio }) };
  const view = { pixelArt: true, adapter };
  return browserGame({ width: WIDTH, height: HEIGHT, resolutionPolicy, view, deviceLimits: true });
}

function place(parent, node, x, y) {
  node.setAnchorPoint(0, 0);
  node.setPosition(x, y);
  parent.addChild(node);
  return node;
}

/** One row or column of the canvas, as runs of one colour. */
function runsOf({ gl }, x, y, width, height) {
  const pixels = new Uint32Array(width * height);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  const runs = [];
  pixels.forEach((color, start) => {
    if (color === runs.at(-1)?.color) runs.at(-1).length++;
    else runs.push({ color, blue: (color >> 16) & 255, start, length: 1 });
  });
  return runs;
}
const rowOf = (view, y) => runsOf(view, 0, y, view.canvas.width, 1);
const columnOf = (view, x) => runsOf(view, x, 0, 1, view.canvas.height);
const lengthsOf = (runs) => [...new Set(runs.map(({ length }) => length))];

const FOLLOWERS = {
  'a following camera'(world, hero) {
    const camera = new Camera();
    world.addChild(camera);
    camera.follow(hero, { offset: { x: 0.3, y: 1.1 } });
  },
  'a Follow action'(world, hero) {
    world.runAction(new Follow(hero));
  },
};

describe.for(RATIOS)('at a pixel ratio of %f', (ratio) => {
  const scale = Math.floor((375 * ratio) / HEIGHT);

  test('every texel covers the same pixels, and a point is where it is drawn', () => {
    const { director, scene, view, canvas, step } = phone(ratio);
    place(scene, new Sprite(checkers(WIDTH, HEIGHT, 100)), 0, 0);
    step();
    const [across, up] = [rowOf(view, canvas.height >> 1), columnOf(view, canvas.width >> 1)].map(
      (runs) => runs.filter(({ blue }) => blue === 100),
    );
    expect([across.length, up.length]).toEqual([WIDTH, HEIGHT]);
    expect(lengthsOf([...across, ...up])).toEqual([scale]);
    const corner = director.convertToUI({ x: 0, y: 0 });
    expect(corner.x * ratio).toBeCloseTo(across[0].start);
    expect(corner.y * ratio).toBeCloseTo(canvas.height - up[0].start);
    const { width, height } = director.captureScreen();
    expect([width, height]).toEqual([WIDTH * scale, HEIGHT * scale]);
  });

  test.for(Object.keys(FOLLOWERS))(
    'under %s the hero stands still, and the world moves as one',
    (name) => {
      const { scene, view, canvas, step } = phone(ratio, 'integerExpand');
      const world = place(scene, new Node(), 0, 0);
      const ground = new TilingSprite(checkers(2, 2, 100));
      ground.setContentSize(900, 600);
      place(world, ground, -400, -300);
      // Between pixels, as is anything that has walked there.
      const posts = [-70.3, -40.5, 50.77].map((x) =>
        place(world, new Sprite(checkers(4, 100, 150)), x, -50.2),
      );
      const hero = place(world, new Sprite(checkers(15, 15, 200)), 0.4, 0.2);
      hero.setAnchorPoint(0.5, 0.5);
      FOLLOWERS[name](world, hero);
      step();

      const seen = { hero: new Set(), posts: new Set(), lengths: new Set(), scrolled: new Set() };
      for (let frame = 0; frame < 6; frame++) {
        hero.setPosition(hero.getPositionX() + 0.37, hero.getPositionY() + 0.21);
        step();
        const across = rowOf(view, canvas.height >> 1);
        const up = columnOf(view, canvas.width >> 1);
        const startsOf = (runs, blue) =>
          runs.filter((run) => run.blue === blue).map((run) => run.start);
        const postTexels = startsOf(across, 150);
        expect(postTexels).toHaveLength(posts.length * 4);
        seen.hero.add([startsOf(across, 200), startsOf(up, 200)].join());
        seen.scrolled.add(postTexels[0]);
        const [edge, ...bare] = rowOf(view, 10);
        const phase = (postTexels[0] - edge.length) % scale;
        seen.posts.add([phase, postTexels.map((start) => start - postTexels[0])].join());
        // Nothing is left uncovered at the edges, where texels are cut.
        expect([edge, up[0], up.at(-1), bare.at(-1)].map(({ blue }) => blue)).toEqual([
          100, 100, 100, 100,
        ]);
        const whole = [
          ...bare.slice(0, -1),
          ...[...across, ...up].filter(({ blue }) => blue > 100),
        ];
        for (const length of lengthsOf(whole)) seen.lengths.add(length);
      }
      expect([...seen.lengths]).toEqual([scale]);
      expect([seen.hero.size, seen.posts.size]).toEqual([1, 1]);
      expect(seen.scrolled.size).toBeGreaterThan(3);
    },
  );
});

test('textures are hard in a pixel-art view alone, unless they ask to be smooth', () => {
  const shared = checkers(2, 2, 0);
  const shades = (pixelArt, texture) => {
    const { scene, view, step } = browserGame({ width: 20, height: 20, view: { pixelArt } });
    place(scene, new Sprite(texture), 0, 0).setScale(10);
    step();
    return rowOf(view, 2).length > 2 ? 'smooth' : 'hard';
  };
  const wrapped = checkers(2, 2, 0);
  wrapped.setTexParameters({ wrapS: 'repeat' });
  const smoothed = checkers(2, 2, 0);
  smoothed.setAntiAliasTexParameters();
  const textures = [shared, wrapped, smoothed, checkers(2, 2, 0, { filter: 'linear' })];
  expect(textures.map((texture) => shades(true, texture))).toEqual([
    'hard',
    'hard',
    'smooth',
    'smooth',
  ]);
  expect(shades(false, shared)).toBe('smooth');
});

test('drawn shapes and blurs look the same in a pixel-art view', () => {
  const [plain, pixelated] = [false, true].map((pixelArt) => {
    const { scene, picture } = browserGame({ view: { pixelArt } });
    const blurred = new EffectNode(new BlurEffect(9));
    scene.addChild(blurred);
    for (const [parent, x] of [
      [scene, 50],
      [blurred, 140],
    ])
      place(parent, new DrawNode(), 0, 0).drawDot({ x, y: 100 }, 30, { r: 255, g: 255, b: 255 });
    return picture();
  });
  expect(countDifferences(pixelated, plain, 0)).toBe(0);
});

test('a canvas with fewer pixels than the design still shows all of it', () => {
  const director = new Director({
    designSize: { width: 320, height: 180 },
    resolutionPolicy: 'integerScale',
  });
  director.input.send({ type: 'resize', width: 160, height: 100, pixelRatio: 1 });
  director.mainLoop(0);
  expect(director.convertToUI({ x: 320, y: 0 })).toMatchObject({ x: 160, y: 95 });
  director.destroy();
});
