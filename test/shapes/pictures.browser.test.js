import {
  Camera,
  Color3B,
  DrawNode,
  LayerColor,
  MeshNode,
  MotionStreak,
  Node,
  ParallaxNode,
  ProgressTimer,
  Random,
  Rect,
  RenderTexture,
  Scale9Sprite,
  Sprite,
  Texture2D,
  TilingSprite,
} from 'copra';
import { describe, expect, test } from 'vitest';
import {
  browserGame,
  canvasPicture,
  countDifferences,
  expectColor,
  solidTexture,
} from '../support/browser.js';
import { artCanvas, atlasFrame, SIZE, wholeTexture } from './atlas.js';

/** Shows a node with its bottom left corner at (20, 30). */
function show(node) {
  const game = browserGame();
  node.setAnchorPoint(0, 0);
  node.setPosition(20, 30);
  game.scene.addChild(node);
  return game;
}

/** Canvas 2D with the origin at that corner, y up, and the art turned to suit. */
function reference(paint) {
  const flipped = new OffscreenCanvas(SIZE.width, SIZE.height).getContext('2d');
  flipped.scale(1, -1);
  flipped.drawImage(artCanvas(), 0, -SIZE.height);
  return canvasPicture(200, 200, (context) => {
    context.imageSmoothingEnabled = false;
    context.translate(20, 30);
    paint(context, flipped.canvas);
  });
}

/** Draws the art cut at `from`, with the cuts moved to `to`. Each is a list for x and one for y. */
function sliced([fromX, fromY], [toX, toY]) {
  return (context, art) => {
    const cell = (xs, ys, i, j) => [xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j]];
    for (let i = 0; i < 3; i++) {
      for (let j = 0; j < 3; j++)
        context.drawImage(art, ...cell(fromX, fromY, i, j), ...cell(toX, toY, i, j));
    }
  };
}

function tiled(width, height, offsetX, offsetY, scale) {
  return (context, art) => {
    const pattern = context.createPattern(art, 'repeat');
    pattern.setTransform(new DOMMatrix().translate(offsetX, offsetY).scale(scale));
    context.fillStyle = pattern;
    context.fillRect(0, 0, width, height);
  };
}

const MIDDLE = new Rect(8, 6, 10, 8);
const CUTS = [
  [0, 8, 18, 30],
  [0, 10, 18, 24],
];

describe.for([
  ['a whole texture', wholeTexture],
  ['a trimmed frame', () => atlasFrame(false)],
  ['a trimmed, rotated frame', () => atlasFrame(true)],
])('from %s', ([, makePicture]) => {
  test('a nine-slice sprite at its natural size looks like a plain sprite, wherever it is cut', () => {
    const plain = show(new Sprite(makePicture())).picture();
    const panel = new Scale9Sprite(makePicture());
    const { picture } = show(panel);
    for (const middle of [Rect.ZERO, MIDDLE, new Rect(1, 1, 28, 22), new Rect(1, 22, 0, 0)]) {
      panel.setCapInsets(middle);
      expect(countDifferences(picture(), plain)).toBe(0);
    }
    expect(
      countDifferences(
        plain,
        reference((context, art) => context.drawImage(art, 0, 0)),
      ),
    ).toBe(0);
  });

  test('a nine-slice sprite stretches only its middle, and mirrors as a whole', () => {
    const panel = new Scale9Sprite(makePicture(), MIDDLE);
    const { picture } = show(panel);
    picture();
    panel.setContentSize(70, 40);
    const paint = sliced(CUTS, [
      [0, 8, 58, 70],
      [0, 10, 34, 40],
    ]);
    expect(countDifferences(picture(), reference(paint))).toBe(0);

    panel.setFlippedX(true);
    panel.setFlippedY(true);
    const mirrored = reference((context, art) => {
      context.transform(-1, 0, 0, -1, 70, 40);
      paint(context, art);
    });
    expect(countDifferences(picture(), mirrored)).toBe(0);
  });

  test.for([66, 300])(
    'a crowd of %i nine-slice sprites looks the same as when each is drawn apart',
    (count) => {
      const frame = makePicture();
      const random = new Random(count);
      const crowd = new Node();
      const { picture } = show(crowd);
      for (let i = 0; i < count; i++) {
        const panel = new Scale9Sprite(frame, MIDDLE);
        panel.setAnchorPoint(0, 0);
        panel.setContentSize(random.pick([30, 50, 70]), random.pick([24, 40]));
        panel.setPosition(random.integer(0, 150), random.integer(0, 150));
        panel.setRotation(random.pick([0, 90]));
        panel.setFlippedX(i % 3 === 0);
        panel.setOpacity(random.integer(100, 255));
        panel.setGlobalZOrder(i === 150 ? 1 : 0);
        crowd.addChild(panel);
      }
      const together = picture();
      const unseen = solidTexture([0, 0, 0, 0]);
      for (const panel of crowd.getChildren()) panel.addChild(new Sprite(unseen));
      expect(countDifferences(together, picture())).toBe(0);
    },
  );

  test('a tiling sprite repeats, slides and scales like a Canvas 2D pattern', () => {
    const floor = new TilingSprite(makePicture(), { width: 400, height: 101 });
    const { picture } = show(floor);
    expect(countDifferences(picture(), reference(tiled(400, 101, 0, 0, 1)))).toBe(0);
    floor.setTileOffset(-17 + 60e9, 5);
    floor.setTileScale(2);
    expect(countDifferences(picture(), reference(tiled(400, 101, -17, 5, 2)))).toBe(0);

    floor.setFlippedX(true);
    const mirrored = reference((context, art) => {
      context.transform(-1, 0, 0, 1, 400, 0);
      tiled(400, 101, -17, 5, 2)(context, art);
    });
    expect(countDifferences(picture(), mirrored)).toBe(0);
  });

  test('a radial timer shows the pixels whose centres lie in its sector', () => {
    const timer = new ProgressTimer(makePicture());
    const { picture } = show(timer);
    timer.setScale(5);
    timer.setMidpoint({ x: 0.4, y: 0.5 });
    for (const percentage of [0, 10, 37, 50, 85, 100]) {
      for (const reversed of [false, true]) {
        timer.setPercentage(percentage);
        timer.setReverseDirection(reversed);
        const actual = picture();
        const expected = reference((context, art) => context.drawImage(art, 0, 0, 150, 120));
        for (let i = 0; i < 200 * 200; i++) {
          const x = ((i % 200) + 0.5 - 80) / 150;
          const y = (Math.floor(i / 200) + 0.5 - 90) / 120;
          const turn = (Math.atan2(reversed ? -x : x, y) / (2 * Math.PI) + 1) % 1;
          const pastEdge = (turn - percentage / 100) * 2 * Math.PI * Math.hypot(x, y) * 150;
          // Rasterisers snap to a sixteenth of a pixel, so a centre that near may go either way.
          if (Math.abs(pastEdge) < 1 / 16)
            expected.data.set(actual.data.subarray(4 * i, 4 * i + 3), 4 * i);
          else if (pastEdge > 0) expected.data.fill(0, 4 * i, 4 * i + 3);
        }
        expect(countDifferences(actual, expected), `${percentage}, ${reversed}`).toBe(0);
      }
    }
  });

  test('a half-full bar grows from its midpoint, along the axes that change', () => {
    const timer = new ProgressTimer(makePicture());
    const { picture } = show(timer);
    timer.setType(ProgressTimer.Type.BAR);
    timer.setPercentage(50);
    for (const [midpoint, rate, part] of [
      [{ x: 0, y: 0 }, { x: 1, y: 0 }, [0, 0, 15, 24]],
      [{ x: 1, y: 1 }, { x: 0, y: 1 }, [0, 12, 30, 12]],
      [{ x: 0.9, y: 0.5 }, { x: 1, y: 1 }, [15, 6, 15, 12]],
    ]) {
      timer.setMidpoint(midpoint);
      timer.setBarChangeRate(rate);
      const expected = reference((context, art) => context.drawImage(art, ...part, ...part));
      expect(countDifferences(picture(), expected), JSON.stringify(part)).toBe(0);
    }
  });

  test('a grid mesh shows the picture, and carries it along when its vertices move', () => {
    const mesh = MeshNode.createGrid(makePicture(), 4, 3);
    const { picture } = show(mesh);
    expect(
      countDifferences(
        picture(),
        reference((context, art) => context.drawImage(art, 0, 0)),
      ),
    ).toBe(0);
    for (let i = 0; i < mesh.getVertexCount(); i++) {
      const { x, y } = mesh.getVertexPosition(i);
      mesh.setVertexPosition(i, 3 * y, 5 * x);
    }
    const expected = reference((context, art) => {
      context.transform(0, 5, 3, 0, 0, 0);
      context.drawImage(art, 0, 0);
    });
    expect(countDifferences(picture(), expected)).toBe(0);
  });
});

test('caps that do not fit shrink together', () => {
  const panel = new Scale9Sprite(wholeTexture(), new Rect(9, 6, 9, 8));
  panel.setContentSize(7, 24);
  const paint = sliced([[0, 9, 18, 30], CUTS[1]], [[0, 3, 3, 7], CUTS[1]]);
  expect(countDifferences(show(panel).picture(), reference(paint))).toBe(0);
});

test('smooth tiles at fractions of a pixel show nothing of their neighbours in the atlas', () => {
  const floor = new TilingSprite(atlasFrame(true, { smooth: true }), { width: 170, height: 150 });
  floor.setTileOffset(0.37, -4.6);
  floor.setTileScale(2.7);
  const { data } = show(floor).picture();
  expect(data.some((value, i) => i % 4 === 0 && value > 100)).toBe(true);
  expect(data.some((value, i) => i % 4 === 1 && value > 2)).toBe(false);
});

test("a timer follows its sprite's flips and colour", () => {
  const sprite = new Sprite(atlasFrame(true));
  const timer = new ProgressTimer(sprite);
  timer.setPercentage(100);
  const { picture } = show(timer);
  picture();
  sprite.setFlippedX(true);
  sprite.setFlippedY(true);
  sprite.setOpacity(140);
  expect(countDifferences(picture(), show(sprite).picture())).toBe(0);
});

test('a mesh blends the colours of its vertices', () => {
  const colors = [Color3B.RED, Color3B.GREEN, Color3B.BLUE];
  const { picture } = show(new MeshNode(null, { positions: [0, 0, 150, 0, 0, 150], colors }));
  expectColor(picture().at(70, 80), [85, 85, 85], 3);
});

test('a streak is as wide as its stroke, and fades evenly over its fade time', () => {
  const { scene, step, picture } = browserGame();
  const streak = new MotionStreak(1, 1, 20, Color3B.RED, solidTexture());
  streak.setRotation(40);
  streak.setScale(3);
  scene.addChild(streak);
  for (let x = 0; x <= 180; x += 2) {
    streak.setPosition(x, 100);
    step();
  }
  const image = picture();
  for (const x of [50, 70, 120, 170])
    expectColor(image.at(x, 100), [Math.max(0, (255 * (x - 59.5)) / 120), 0, 0]);
  expect([89, 90, 109, 110].map((y) => image.at(150, y)[0] > 0)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a camera turns and zooms the world about the middle, with parallax, under a HUD that stays put', () => {
  const { scene, picture } = browserGame();
  const [world, camera, distance] = [new Node(), new Camera(), new ParallaxNode()];
  const square = (color) => new LayerColor(color, 10, 10);
  const [near, far] = [square(Color3B.RED), square(Color3B.BLUE)];
  near.setPosition(520, 300);
  distance.addChild(far, 0, { x: 0.5, y: 0.5 }, { x: 280, y: 210 });
  for (const child of [distance, near, camera]) world.addChild(child);
  scene.addChild(world);
  scene.addChild(square(Color3B.GREEN));
  camera.setPosition(500, 300);
  camera.setZoom(2);
  camera.setRotation(90);
  const expected = canvasPicture(200, 200, (context) => {
    for (const [color, ...rect] of [
      ['#f00', 80, 140, 20, 20],
      ['#00f', 60, 60, 20, 20],
      ['#0f0', 0, 0, 10, 10],
    ]) {
      context.fillStyle = color;
      context.fillRect(...rect);
    }
  });
  expect(countDifferences(picture(), expected)).toBe(0);
});

test('shaped nodes look the same through a sharp render texture as on the screen', () => {
  const { scene, director, picture } = browserGame();
  const frame = atlasFrame(true);
  const [drawing, timer, all] = [new DrawNode(), new ProgressTimer(frame), new Node()];
  drawing.drawDot({ x: 0, y: 0 }, 11.3, Color3B.YELLOW);
  timer.setPercentage(60);
  const panels = Array.from({ length: 70 }, () => new Scale9Sprite(frame));
  const tiles = new TilingSprite(frame, { width: 50, height: 40 });
  [...panels, tiles, timer, drawing].forEach((node, i) => {
    node.setPosition(10 + (i % 10) * 9, 15 + Math.floor(i / 10) * 10);
    all.addChild(node);
  });
  all.setScale(2);
  scene.addChild(all);
  const direct = picture();

  all.removeFromParent();
  all.setScale(1);
  const target = new RenderTexture(100, 100, { pixelsPerPoint: 2, director });
  target.begin();
  all.visit();
  target.end();
  target.setPosition(100, 100);
  target.setScale(2);
  scene.addChild(target);
  expect(countDifferences(picture(), direct)).toBe(0);
});

test('a tiling sprite leaves the edges of other sprites alone, and follows its texture', () => {
  const data = Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255);
  const texture = new Texture2D({ width: 2, height: 1, data });
  const { scene, picture } = browserGame({ width: 40, height: 2 });
  const floor = new TilingSprite(texture, { width: 40, height: 1 });
  const bar = new Sprite(texture);
  floor.setPosition(20, 0.5);
  bar.setPosition(20, 1.5);
  bar.setScaleX(20);
  scene.addChild(floor);
  scene.addChild(bar);
  expectColor(picture().at(0, 1), [255, 0, 0, 255]);
  expectColor(picture().at(38, 0), [255, 0, 0, 255]);

  data.set([0, 255, 0, 255]);
  texture.update();
  texture.setAliasTexParameters();
  floor.setTileScale(10);
  expectColor(picture().at(29, 0), [0, 255, 0, 255]);
});

test('a tiling sprite repeats a render texture', () => {
  const { scene, picture, step } = browserGame({ width: 40, height: 4 });
  const canvas = new RenderTexture(4, 4);
  scene.addChild(canvas);
  step();
  canvas.paint(new LayerColor({ r: 255, g: 0, b: 0 }, 2, 4));
  const floor = new TilingSprite(canvas.getTexture(), { width: 40, height: 4 });
  floor.setPosition(20, 2);
  scene.addChild(floor);
  expectColor(picture().at(36, 1), [255, 0, 0, 255]);
  expectColor(picture().at(38, 1), [0, 0, 0, 255]);
});
