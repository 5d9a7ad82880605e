import {
  BlendFunc,
  ClippingRectangleNode,
  DrawNode,
  EffectNode,
  Label,
  ProgressTimer,
  GreyEffect,
  Random,
  SpriteFrame,
  encodePng,
  MoveBy,
  Node,
  readTextureMemory,
  Rect,
  RenderTexture,
  Sprite,
  Texture2D,
} from 'copra';
import { expect, test, vi } from 'vitest';
import {
  browserGame,
  catchDownloads,
  countDifferences,
  countGlObjects,
  expectColor,
  loseAndRestoreContext,
  readPicture,
  solidTexture,
} from '../support/browser.js';
import {
  BLACK,
  BLUE,
  box,
  Custom,
  Disc,
  GREEN,
  inBox,
  nest,
  RED,
  textureOf,
  WHITE,
  wrongPixels,
} from './scenery.js';

const pixelOf = (canvas, x, y) => [...canvas.readPixels(new Rect(x, y, 1, 1)).data];

function centred(width = 200, height = width, options) {
  const canvas = new RenderTexture(width, height, options);
  canvas.setPosition(width / 2, height / 2);
  return canvas;
}

test('off stage, it keeps each visit of one brush, and is read at once, top row first', () => {
  const { step } = browserGame();
  const canvas = new RenderTexture(20, 10);
  const brush = box(RED, 0, 0, 2);
  canvas.beginWithClear(0, 0, 1, 0.5);
  brush.visit();
  brush.setPosition(18, 8);
  brush.visit();
  canvas.end();
  expect([pixelOf(canvas, 0, 9), pixelOf(canvas, 19, 0)]).toEqual([
    [...RED, 255],
    [...RED, 255],
  ]);
  step({ frames: 3 });
  canvas.paint(box(GREEN, 5, 0, 1, 10));
  expect([0, 5, 9].map((x) => pixelOf(canvas, x, 9))).toEqual([
    [...RED, 255],
    [...GREEN, 255],
    [...BLUE, 128],
  ]);
});

test.for([1, 2])(
  'it shows upright, itself and as a texture, at %i pixels a point',
  (pixelsPerPoint) => {
    const { scene, picture } = browserGame();
    const canvas = centred(100, 100, { pixelsPerPoint });
    canvas.paint(box(RED, 10, 60, 20));
    const copy = new Sprite(canvas.getSprite().getTexture());
    copy.setPosition(150, 150);
    copy.setScale(1 / pixelsPerPoint);
    nest(scene, canvas, copy);
    const colorAt = (x, y) => (inBox(x, y, 10, 60, 20) || inBox(x, y, 110, 160, 20) ? RED : BLACK);
    expect(wrongPixels(picture(), colorAt)).toEqual([]);
    expect(canvas.readPixels().width).toBe(100 * pixelsPerPoint);
  },
);

test.for(['ALPHA_PREMULTIPLIED', 'ALPHA_NON_PREMULTIPLIED', 'ADDITIVE'])(
  'translucent shapes blended as %s look the same by way of a render texture',
  (blend) => {
    const { scene, picture } = browserGame();
    const pair = nest(
      new Node(),
      box([...RED, 128], 20, 20, 100),
      box([...BLUE, 100], 70, 70, 100),
    );
    for (const node of pair.children) node.setBlendFunc(BlendFunc[blend]);
    nest(scene, box(blend === 'ADDITIVE' ? [40, 40, 40] : WHITE), pair);
    const direct = picture();
    const canvas = centred();
    canvas.paint(pair);
    pair.removeFromParent();
    nest(scene, canvas);
    expect(countDifferences(picture(), direct)).toBe(0);
  },
);

test.for([1, 2, 3])('a mixed crowd is painted just as the screen shows it (seed %i)', (seed) => {
  const { scene, picture } = browserGame();
  const random = new Random(seed);
  const texture = textureOf([
    [RED, GREEN],
    [BLUE, [...WHITE, 128]],
  ]);
  const frames = [false, true].map(
    (rotated) =>
      new SpriteFrame(
        texture,
        new Rect(0, 0, 2, 2),
        rotated,
        { x: 1, y: 0 },
        { width: 4, height: 4 },
      ),
  );
  const crowd = new Node();
  for (let i = 0; i < 900; i++) {
    const odd = random.integer(0, 200);
    const sprite = odd === 0 ? new Disc(0, 0, 2) : new Sprite(frames[i % 2]);
    sprite.setPosition(random.integer(-30, 230), random.integer(-30, 230));
    sprite.setRotation(90 * random.integer(0, 3));
    sprite.setScale(8);
    sprite.setOpacity(random.integer(200, 255));
    sprite.setFlippedX?.(i % 3 === 0);
    sprite.setFlippedY?.(i % 5 === 0);
    if (odd === 1) sprite.setGlobalZOrder(-1);
    if (odd === 2) sprite.setBlendFunc(BlendFunc.ADDITIVE);
    nest(
      crowd,
      odd === 3 ? nest(new ClippingRectangleNode(new Rect(0, 0, 99, 99)), sprite) : sprite,
    );
  }
  nest(scene, crowd);
  const direct = picture();
  const canvas = centred();
  canvas.paint(crowd);
  crowd.removeFromParent();
  nest(scene, canvas);
  expect(countDifferences(picture(), direct, 4)).toBe(0);
});

test('nodes with a global z are captured, in their order on the screen', () => {
  const { scene } = browserGame();
  nest(scene, box(RED, 0, 0, 20), box(GREEN, 10, 0, 20));
  scene.children[0].setGlobalZOrder(100);
  scene.children[1].setGlobalZOrder(1);
  const canvas = new RenderTexture(30, 10);
  canvas.paint(scene);
  expect([15, 25].map((x) => pixelOf(canvas, x, 5))).toEqual([
    [...RED, 255],
    [...GREEN, 255],
  ]);
});

test('it can be painted inside another, and from update or draw, without harming the frame', () => {
  const { scene, picture } = browserGame();
  const [outer, inner] = [centred(100), centred(50)];
  class Painting extends Node {
    draw() {
      outer.beginWithClear(0, 0, 1, 1);
      inner.begin();
      box(RED).visit();
      inner.end();
      inner.visit();
      outer.end();
    }
  }
  nest(scene, box(GREEN), new Painting(), outer);
  const colorAt = (x, y) => (inBox(x, y, 0, 0, 50) ? RED : inBox(x, y, 0, 0, 100) ? BLUE : GREEN);
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
});

test('auto draw paints the children each frame, faded as one picture, with no new GL objects', () => {
  const { scene, picture, step, view } = browserGame();
  const canvas = nest(centred(100), box(RED, 0, 0, 40), box(GREEN, 20, 0, 200, 40));
  canvas.setAutoDraw(true);
  canvas.setOpacity(128);
  nest(scene, canvas);
  canvas.children[0].runAction(new MoveBy(0.05, { x: 0, y: 30 }));
  picture();
  const counts = countGlObjects(view.gl);
  step({ frames: 6 });
  const colorAt = (x, y) =>
    inBox(x, y, 20, 0, 80, 40) ? [0, 128, 0] : inBox(x, y, 0, 30, 40) ? [128, 0, 0] : BLACK;
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
  expect(counts().made).toBe(0);
});

test('its mipmaps follow what is painted', () => {
  const { scene, picture } = browserGame();
  const canvas = centred();
  canvas.getTexture().generateMipmap();
  canvas.setScale(0.1);
  nest(scene, canvas);
  picture();
  canvas.clear(0, 1, 0, 1);
  expectColor(picture().at(100, 100), GREEN);
});

test('drawn into itself it is refused, and the rest is painted', () => {
  const { scene, picture } = browserGame();
  const canvas = centred();
  nest(scene, box(RED, 0, 0, 50), canvas, box(GREEN, 50, 0, 50));
  picture();
  expect(() => canvas.paint(scene)).toThrow(
    'The 200 × 200 render texture cannot be drawn into itself',
  );
  expect([9, 59, 109].map((x) => pixelOf(canvas, x, 199))).toEqual([
    [...RED, 255],
    [...GREEN, 255],
    [0, 0, 0, 0],
  ]);
  expectColor(picture().at(9, 9), RED);
});

test('a size over the GPU’s limit is refused with the limit', () => {
  const { gl } = browserGame().view;
  const limit = Math.min(
    gl.getParameter(gl.MAX_TEXTURE_SIZE),
    gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
  );
  expect(() => new RenderTexture(limit + 1, 1)).toThrow(`The most is ${limit} a side`);
});

test('after a lost context the game is asked once to paint again, even if only a sprite shows it', async () => {
  const { scene, picture, director } = browserGame();
  const canvas = centred();
  const repaint = vi.fn((texture) => texture.paint(box(RED)));
  canvas.setRepaintCallback(repaint);
  canvas.paint(box(RED));
  nest(scene, new Sprite(canvas.getTexture()));
  picture();
  expect(repaint).not.toHaveBeenCalled();
  await loseAndRestoreContext(director);
  expectColor(picture().at(9, 9), RED);
  picture();
  expect(repaint).toHaveBeenCalledOnce();
});

test('its picture follows it to the director that shows it', () => {
  const { scene, picture } = browserGame();
  browserGame();
  const canvas = centred();
  canvas.paint(box([...RED, 128], 0, 150, 50));
  nest(scene, canvas);
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 0, 150, 50) ? [128, 0, 0] : BLACK))).toEqual(
    [],
  );
});

test('purging one, or destroying the director, frees its GPU memory', () => {
  const { director, step, view } = browserGame();
  const counts = countGlObjects(view.gl);
  const canvases = [new RenderTexture(10, 10), new RenderTexture(20, 10)];
  for (const canvas of canvases) canvas.clear(1, 0, 0, 1);
  step({ frames: 2 });
  expect(readTextureMemory(director).map(({ bytes }) => bytes)).toEqual([1000, 500]);
  canvases[1].purge();
  step({ frames: 2 });
  expect(readTextureMemory(director).map(({ bytes }) => bytes)).toEqual([500]);
  director.destroy();
  expect(counts().living).toBe(0);
});

async function decode(blob) {
  const image = await createImageBitmap(blob);
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

test('saveToFile offers a PNG of the picture as it was at the call', async () => {
  browserGame();
  const downloads = catchDownloads();
  const canvas = new RenderTexture(1, 2);
  canvas.paint(box([...RED, 128], 0, 1, 1));
  const saving = canvas.saveToFile('art.png');
  canvas.clear();
  const file = await saving;
  expect(downloads).toEqual([file]);
  expect([file.name, ...(await decode(file)).data]).toEqual(['art.png', ...RED, 128, 0, 0, 0, 0]);
  await expect(canvas.saveToFile('art.jpg')).rejects.toThrow('must end in ".png"');
});

test('captureScreen gives the scene as it is now, without the bars, fit for a texture or a PNG', async () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
  const { scene, director, picture, view } = browserGame({
    canvas,
    view: { preserveDrawingBuffer: false },
  });
  nest(scene, box(RED, 0, 150, 50));
  const shot = director.captureScreen();
  const shown = readPicture(view.gl);
  expect([shot.width, shot.height, ...shot.data.subarray(0, 4)]).toEqual([200, 200, ...RED, 255]);
  expect(countDifferences(await decode(await encodePng(shot)), shot, 0)).toBe(0);
  scene.removeAllChildren();
  nest(scene, new Sprite(new Texture2D(shot))).children[0].setPosition(100, 100);
  expect(countDifferences(picture(), shown)).toBe(0);
});

test('an exception between begin and end spoils no later frame', () => {
  const { step } = browserGame();
  const [outer, inner] = [new RenderTexture(4, 4), new RenderTexture(4, 4)];
  outer.begin();
  inner.begin();
  expect(() => outer.begin()).toThrow('is open already');
  step();
  outer.paint(box(RED));
  inner.paint(box(GREEN));
  expect([outer, inner].map((canvas) => pixelOf(canvas, 0, 0))).toEqual([
    [...RED, 255],
    [...GREEN, 255],
  ]);
  expect(() => box(RED).visit()).toThrow('no render texture is open');
});

test('a crowd of many textures and blends is painted in a few calls, also through an effect', () => {
  const { scene, picture, director } = browserGame();
  const random = new Random(1);
  const textures = Array.from({ length: 40 }, (_, i) => textureOf([[[i * 6, 255 - i * 6, 99]]]));
  const crowd = new EffectNode(new GreyEffect(0.5));
  for (let i = 0; i < 400; i++) {
    const sprite = new Sprite(textures[Math.floor(i / 10)]);
    sprite.setScale(4);
    sprite.setPosition(random.integer(20, i < 100 ? 60 : 120), random.integer(20, 120));
    if (i % 7 === 0) sprite.setBlendFunc(BlendFunc.ADDITIVE);
    nest(crowd, sprite);
  }
  nest(scene, crowd);
  const direct = picture();
  const canvas = centred();
  canvas.paint(crowd);
  crowd.removeFromParent();
  nest(scene, canvas);
  expect(countDifferences(picture(), direct)).toBe(0);
  expect(director.getStats().drawCalls).toBeLessThan(8);
});

test('a node that was painted elsewhere is told that its matrix on the screen is new', () => {
  const { scene, step } = browserGame();
  const told = [];
  const node = new Custom((_renderer, _transform, updated) => told.push(updated));
  nest(scene, node);
  step({ frames: 2 });
  new RenderTexture(4, 4).paint(node);
  step({ frames: 2 });
  expect(told).toEqual([true, false, true, true, false]);
});

test.for(['by its callback', 'by the game'])(
  'after a lost context, one that is painted from another gets that one’s picture (%s)',
  async (when) => {
    const { scene, picture, director } = browserGame();
    const [canvas, stamp] = [centred(), centred()];
    const copy = new Sprite(stamp.getTexture());
    const stampOn = (texture) => texture.paint(copy);
    canvas.clear();
    stamp.clear(1, 0, 0, 1);
    stamp.setRepaintCallback((texture) => texture.clear(1, 0, 0, 1));
    nest(scene, canvas);
    picture();
    if (when === 'by its callback') canvas.setRepaintCallback(stampOn);
    await loseAndRestoreContext(director);
    if (when === 'by the game') stampOn(canvas);
    expectColor(picture().at(9, 9), RED);
  },
);

test('idle ones beyond a budget leave the GPU, and are shown, painted and read as before', async () => {
  const { director, scene, step, picture } = browserGame();
  const repaint = vi.fn();
  const canvases = Array.from({ length: 40 }, (_, i) => {
    const canvas = new RenderTexture(1024, 1024);
    canvas.setAnchorPoint(0, 0);
    canvas.setRepaintCallback(repaint);
    canvas.paint(box([255, i * 6, 0, 128], 0, 0, 50));
    step();
    return canvas;
  });
  step({ frames: 2 });
  const megabytes =
    readTextureMemory(director).reduce((sum, { bytes }) => sum + bytes, 0) / 2 ** 20;
  expect(megabytes).toBeGreaterThan(60);
  expect(megabytes).toBeLessThan(100);

  expectColor(pixelOf(canvases[1], 0, 1023), [255, 6, 0, 128]);
  canvases[2].paint(box(BLUE, 0, 0, 9));
  canvases[3].purge();
  nest(scene, canvases[2], canvases[3]);
  const stamped = (x, y) =>
    inBox(x, y, 0, 0, 9) ? BLUE : inBox(x, y, 0, 0, 50) ? [128, 6, 0] : BLACK;
  expect(wrongPixels(picture(), stamped)).toEqual([]);

  scene.removeAllChildren();
  nest(scene, new Sprite(canvases[4].getTexture())).children[0].setAnchorPoint(0, 0);
  await loseAndRestoreContext(director);
  expectColor(picture().at(9, 9), [128, 12, 0]);
  const asked = (i) => repaint.mock.calls.some(([canvas]) => canvas === canvases[i]);
  expect([2, 3, 4, 39].map(asked)).toEqual([true, false, false, true]);
});

/** Each makes a brush, and returns it with a function that gives it its nth look. */
const BRUSHES = {
  'a label'() {
    const label = new Label('', 'sans-serif', 12);
    return [label, (n) => label.setString(n)];
  },
  'a shape'() {
    const shape = new DrawNode();
    const redraw = (n) => {
      shape.clear();
      shape.drawDot({ x: 0, y: 0 }, 2 + (n % 5), { r: 255, g: n, b: 0 });
    };
    return [shape, redraw];
  },
  'a progress timer in a clip'() {
    const timer = new ProgressTimer(new Sprite(solidTexture()));
    const clip = nest(new ClippingRectangleNode(new Rect(-6, -6, 12, 12)), timer);
    return [clip, (n) => timer.setPercentage(n)];
  },
  'a sprite with a shader'() {
    const [sprite, grey] = [new Sprite(solidTexture(RED)), new GreyEffect()];
    sprite.setShaderProgram(grey);
    return [sprite, (n) => grey.setAmount((n % 10) / 10)];
  },
};

test.for(Object.keys(BRUSHES))(
  '%s that changes between visits is painted as it was at each',
  (name) => {
    browserGame();
    const [brush, change] = BRUSHES[name]();
    const [together, apart] = [new RenderTexture(200, 200), new RenderTexture(200, 200)];
    function stamp(visit) {
      for (let n = 0; n < 100; n++) {
        brush.setPosition(10 + (n % 10) * 20, 10 + Math.floor(n / 10) * 20);
        change(n);
        visit();
      }
    }
    stamp(() => apart.paint(brush));
    for (let round = 0; round < 2; round++) {
      together.beginWithClear(0, 0, 0, 0);
      stamp(() => brush.visit());
      change(7);
      together.end();
      expect(countDifferences(together.readPixels(), apart.readPixels())).toBe(0);
    }
    expect(apart.readPixels().data.includes(255)).toBe(true);
  },
);
