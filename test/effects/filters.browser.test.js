import {
  BlendFunc,
  BlurEffect,
  ClippingRectangleNode,
  ColorMatrixEffect,
  EffectNode,
  GLProgram,
  GlowEffect,
  GreyEffect,
  Mat4,
  OutlineEffect,
  readTextureMemory,
  Rect,
  RenderTexture,
  Sprite,
} from 'copra';
import { expect, test } from 'vitest';
import {
  browserGame,
  canvasPicture,
  countDifferences,
  countGlObjects,
  expectColor,
  loseAndRestoreContext,
} from '../support/browser.js';
import {
  BLACK,
  BLUE,
  box,
  Custom,
  GREEN,
  inBox,
  nest,
  RED,
  textureOf,
  WHITE,
  wrongPixels,
} from './scenery.js';

const SWAP_RED_AND_BLUE = [0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0];
const green = { r: 0, g: 255, b: 0 };

/** Through SVG, since WebKit's Canvas 2D has no filters. */
async function filtered(primitives) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(`
    <svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">
      <filter id="f" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">${primitives}</filter>
      <rect x="60" y="80" width="50" height="30" fill="#ff8000" filter="url(#f)"/>
    </svg>`)}`;
  await image.decode();
  return canvasPicture(200, 200, (context) => context.drawImage(image, 0, 0));
}

const grey = (amount) => `<feColorMatrix type="saturate" values="${1 - amount}"/>`;
const blur = (deviation) => `<feGaussianBlur stdDeviation="${deviation}"/>`;
const glow = '<feDropShadow dx="0" dy="0" stdDeviation="6" flood-color="#0f0"/>';

test.for([
  ['grey', grey(1), () => [new GreyEffect()], 2],
  ['partly grey', grey(0.4), () => [new GreyEffect(0.4)], 2],
  ['blurred', blur(6), () => [new BlurEffect(6)], 12],
  ['blurred and grey', blur(4) + grey(1), () => [new BlurEffect(4), new GreyEffect()], 12],
  ['glowing', glow, () => [new GlowEffect(green, 6, 1)], 12],
])('a %s box matches the browser’s own filter', async ([, filter, make, tolerance]) => {
  const { scene, picture } = browserGame();
  nest(scene, nest(new EffectNode(...make()), box([255, 128, 0], 60, 80, 50, 30)));
  expect(countDifferences(picture(), await filtered(filter), tolerance)).toBe(0);
});

test.for([2, 45])(
  'a blur of %i points is a Gaussian of that deviation, at any pixel density',
  (radius) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 16 });
    const { scene, picture } = browserGame({ canvas, width: 400, height: 8 });
    nest(scene, nest(new EffectNode(new BlurEffect(radius)), box(WHITE)));
    const { at } = picture();
    const between = (x) => [(at(x - 1, 8)[0] + at(x, 8)[0]) / 2];
    expectColor(between(400), [127.5], 3);
    expectColor(between(400 + 2 * radius), [255 * 0.1587], 3);
    expectColor(between(400 - 4 * radius), [255 * 0.9772], 3);
  },
);

test('an outline is a band of its width around the subtree as a whole', () => {
  const { scene, picture } = browserGame();
  nest(
    scene,
    nest(new EffectNode(new OutlineEffect(green, 6)), box(RED, 50, 60, 40), box(RED, 90, 60, 40)),
  );
  const { at } = picture();
  for (let y = 0; y < 200; y += 3) {
    for (let x = 0; x < 200; x++) {
      const apart = Math.hypot(
        Math.max(Math.abs(x + 0.5 - 90) - 40, 0),
        Math.max(Math.abs(y + 0.5 - 80) - 20, 0),
      );
      if (Math.abs(apart - 6) > 1)
        expectColor(at(x, y), apart === 0 ? RED : apart < 6 ? GREEN : BLACK);
    }
  }
});

test('an outline fades with its subtree, and does not show through it', () => {
  const { scene, picture } = browserGame();
  const node = nest(new EffectNode(new OutlineEffect(green, 6)), box(RED, 50, 50, 40));
  node.setCascadeOpacityEnabled(true);
  node.setOpacity(128);
  nest(scene, node);
  const { at } = picture();
  expectColor(at(52, 70), [128, 0, 0]);
  expectColor(at(47, 70), [0, 128, 0]);
});

test('effects apply in order, chained or nested', () => {
  const { scene, picture } = browserGame();
  const [swap, outline] = [
    new ColorMatrixEffect(SWAP_RED_AND_BLUE),
    new OutlineEffect({ r: 255, g: 0, b: 0 }, 8),
  ];
  nest(
    scene,
    nest(new EffectNode(outline, swap), box(GREEN, 20, 20, 20)),
    nest(new EffectNode(swap, outline), box(GREEN, 80, 20, 20)),
    nest(new EffectNode(swap), nest(new EffectNode(outline), box(GREEN, 140, 20, 20))),
  );
  const { at } = picture();
  expect([13, 73, 133].map((x) => at(x, 30).slice(0, 3))).toEqual([BLUE, RED, BLUE]);
});

test('a colour effect also serves as one node’s shader, with no target', () => {
  const { scene, picture, director } = browserGame();
  nest(scene, box(RED, 0, 0, 50), box(GREEN, 50, 0, 50));
  for (const node of scene.children) node.setShaderProgram(new GreyEffect());
  const { at } = picture();
  expectColor(at(9, 9), [54, 54, 54]);
  expectColor(at(59, 9), [182, 182, 182]);
  expect(director.getStats().drawCalls).toBe(1);
});

test('a game’s shader sees the picture upright, may move it anywhere, and is blended as the node says', () => {
  const { scene, picture } = browserGame();
  const lift = new GLProgram('vec4 shade() { return sampleTexture(vUv + vec2(0, .5)); }');
  const node = nest(new EffectNode(lift), box([128, 255, 0], 20, 20, 30));
  node.setBlendFunc(BlendFunc.MULTIPLY);
  nest(scene, box([200, 100, 100]), node);
  expect(
    wrongPixels(picture(), (x, y) => (inBox(x, y, 20, 120, 30) ? [100, 100, 0] : [200, 100, 100])),
  ).toEqual([]);
});

test('an effect that changes nothing changes no pixel, under a turned camera on an odd canvas', () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 333, height: 211 });
  const { scene, picture } = browserGame({ canvas });
  const sprite = new Sprite(
    textureOf([
      [RED, GREEN],
      [BLUE, [255, 255, 0, 99]],
    ]),
  );
  sprite.setContentSize(60, 40);
  sprite.setPosition(100, 20);
  const node = nest(new EffectNode(), sprite);
  nest(
    scene,
    new Custom((renderer) => {
      renderer.beginCamera(Mat4.createRotationZ(0.5));
      node.visit(renderer);
    }),
  );
  const plain = picture();
  node.setEffects(new GreyEffect(0));
  expect(plain.data.includes(99)).toBe(true);
  expect(countDifferences(picture(), plain)).toBeLessThan(3);
});

test('a clip in an effect in a render texture in a clip comes out as it does on the screen', () => {
  const { scene, picture } = browserGame();
  const inner = nest(new ClippingRectangleNode(new Rect(40, 20, 100, 60)), box(RED));
  const subject = nest(new EffectNode(new GlowEffect(green, 4)), inner);
  const outer = nest(new ClippingRectangleNode(new Rect(0, 0, 90, 200)), subject);
  nest(scene, outer);
  const direct = picture();
  const canvas = new RenderTexture(200, 200);
  canvas.setPosition(100, 100);
  canvas.paint(subject);
  subject.removeFromParent();
  nest(outer, canvas);
  expect(countDifferences(picture(), direct)).toBe(0);
  expect([direct.at(60, 50)[0], direct.at(38, 50)[1] > 99, direct.at(95, 50)[0]]).toEqual([
    255,
    true,
    0,
  ]);
});

test('twenty effects share three targets, make no GL objects in a steady frame, and free them after', async () => {
  const { scene, picture, director, view } = browserGame({ width: 100, height: 50 });
  for (let i = 0; i < 20; i++)
    nest(scene, nest(new EffectNode(new BlurEffect(1), new GreyEffect()), box(RED, i * 5, 9, 4)));
  const targets = () => readTextureMemory(director).filter(({ width }) => width === 100).length;
  const before = picture();
  expect(targets()).toBe(3);
  const counts = countGlObjects(view.gl);
  picture();
  picture();
  expect(counts().made).toBe(0);
  await loseAndRestoreContext(director);
  expect(countDifferences(picture(), before)).toBe(0);
  scene.removeAllChildren();
  picture();
  expect(targets()).toBe(0);
});

test.for([
  ['a blur', (size) => new BlurEffect(size)],
  ['a glow', (size) => new GlowEffect(green, size)],
  ['an outline', (size) => new OutlineEffect(green, size)],
])('%s grows with its node, on the screen and in a dense render texture', ([, make]) => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
  const { scene, picture } = browserGame({ canvas, width: 100, height: 100 });
  nest(scene, nest(new EffectNode(make(4)), box(RED, 40, 30, 20)));
  const expected = picture();
  expect(expected.at(76, 80).slice(0, 3)).not.toEqual(BLACK);
  for (const scale of [0.25, 4]) {
    const node = new EffectNode(make(4 / scale));
    nest(node, box(RED, 40 / scale, 30 / scale, 20 / scale)).setScale(scale);
    scene.removeAllChildren();
    nest(scene, node);
    expect(countDifferences(picture(), expected), `scale ${scale}`).toBe(0);
    const dense = new RenderTexture(100, 100, { pixelsPerPoint: 2 });
    dense.setPosition(50, 50);
    dense.paint(node);
    scene.removeAllChildren();
    nest(scene, dense);
    expect(countDifferences(picture(), expected), `painted at scale ${scale}`).toBe(0);
  }
});

test('a game’s shader can bring into a clip what lies outside it', () => {
  const { scene, picture } = browserGame();
  const lift = new GLProgram('vec4 shade() { return sampleTexture(vUv + vec2(0, .5)); }');
  const culling = new Custom((renderer) => box(RED, 20, 20, 30).visit(renderer));
  const clip = new ClippingRectangleNode(new Rect(0, 100, 200, 100));
  nest(scene, nest(clip, nest(new EffectNode(lift), culling)));
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 20, 120, 30) ? RED : BLACK))).toEqual([]);
});

test('a small effect clears and paints only a small part of its targets', () => {
  const { scene, picture, view } = browserGame();
  const { gl } = view;
  nest(scene, nest(new EffectNode(new BlurEffect(1)), box(RED, 90, 90, 10)));
  picture();
  const areas = [];
  for (const name of ['clear', 'drawElements']) {
    const call = gl[name].bind(gl);
    gl[name] = (...args) => {
      const [, , width, height] = gl.getParameter(gl.SCISSOR_BOX);
      if (gl.getParameter(gl.FRAMEBUFFER_BINDING))
        areas.push(gl.isEnabled(gl.SCISSOR_TEST) ? width * height : Infinity);
      call(...args);
    };
  }
  picture();
  expect(areas).toHaveLength(4);
  expect(Math.max(...areas)).toBeLessThan(25 * 25);
});

test('a subtree may paint its own effect into a render texture while it is being drawn', () => {
  const { scene, picture } = browserGame();
  const canvas = new RenderTexture(200, 200);
  let painting = false;
  const node = new EffectNode(new ColorMatrixEffect(SWAP_RED_AND_BLUE));
  const painter = new Custom(() => {
    if (painting) return;
    painting = true;
    canvas.paint(node);
    painting = false;
  });
  nest(scene, nest(node, painter, box(RED, 20, 20, 30)));
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 20, 20, 30) ? BLUE : BLACK))).toEqual([]);
  expect([...canvas.readPixels(new Rect(30, 170, 1, 1)).data]).toEqual([...BLUE, 255]);
});

test('a colour matrix keeps added light, also over what is nearly clear', () => {
  const { scene, picture } = browserGame();
  const light = box(RED, 0, 0, 100);
  light.setBlendFunc(BlendFunc.ADDITIVE);
  const node = new EffectNode(new ColorMatrixEffect(SWAP_RED_AND_BLUE));
  nest(scene, nest(node, box([...BLACK, 20], 50, 0, 50, 100), light));
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 0, 0, 100) ? BLUE : BLACK))).toEqual([]);
});
