import {
  Camera,
  ClippingNode,
  ClippingRectangleNode,
  Color3B,
  DrawNode,
  EffectNode,
  GreyEffect,
  Label,
  Mat4,
  Mesh,
  Node,
  Rect,
  RenderTexture,
  Scene,
  TransitionSlideInL,
} from 'copra';
import { expect, test } from 'vitest';
import {
  beginOffscreen,
  beginScreenSpace,
  releaseOffscreen,
  screenAreaOf,
} from '../../src/effects/offscreen.ts';
import { browserGame, countDifferences } from '../support/browser.js';
import {
  BLACK,
  box,
  Custom,
  Disc,
  GREEN,
  inBox,
  inDisc,
  nest,
  RED,
  WHITE,
  wrongPixels,
} from './scenery.js';

const GREY_OF_GREEN = [182, 182, 182];

test('a clip in a render texture in an effect slides in with its scene', () => {
  const { director, picture } = browserGame();
  const canvas = nest(
    new RenderTexture(100, 100),
    nest(new ClippingNode(new Disc(50, 70, 25)), box(GREEN)),
  );
  canvas.setAutoDraw(true);
  // Unfiltered, so that the picture lands on the nearest whole pixel.
  canvas.getTexture().setAliasTexParameters();
  canvas.setPosition(150, 50);
  const next = nest(new Scene(), nest(new EffectNode(new GreyEffect()), canvas));
  director.replaceScene(new TransitionSlideInL(1, next));
  director.mainLoop(0);
  director.mainLoop(0);
  director.mainLoop(0.5);
  const shown = picture();
  const middle = canvas.convertToWorldSpace({ x: 50, y: 70 });
  expect(middle.x).toBeGreaterThan(25);
  expect(middle.x).toBeLessThan(140);
  expect(
    wrongPixels(shown, (x, y) =>
      inDisc(x, y, Math.round(middle.x), 70, 25) ? GREY_OF_GREEN : BLACK,
    ),
  ).toEqual([]);
});

test('under a camera that zooms and turns, a clipped effect shows just where it is hit', () => {
  const { scene, picture } = browserGame();
  const stencil = new DrawNode();
  stencil.drawSolidPoly(
    [
      { x: 0, y: 0 },
      { x: 70, y: 10 },
      { x: 30, y: 25 },
      { x: 10, y: 60 },
    ],
    Color3B.WHITE,
  );
  const content = box(GREEN);
  const clip = nest(
    new ClippingRectangleNode(new Rect(5, 0, 50, 50)),
    nest(new ClippingNode(stencil), content),
  );
  const camera = new Camera();
  nest(scene, nest(new Node(), nest(new EffectNode(new GreyEffect()), clip), camera));
  camera.setPosition(30, 30);
  camera.setZoom(2);
  camera.setRotation(20);
  const { at } = picture();
  const lattice = { width: 50, height: 50, at: (x, y) => at(x * 4, y * 4) };
  const hits = (x, y) => content.hitTest({ x: x * 4 - 1.5, y: y * 4 - 1.5 });
  expect(wrongPixels(lattice, (x, y) => (hits(x, y) ? GREY_OF_GREEN : BLACK))).toEqual([]);
  expect(at(80, 80).slice(0, 3)).toEqual(GREY_OF_GREEN);
});

test('a label is a stencil of its letters, and the same in a render texture as on the screen', () => {
  const { scene, picture } = browserGame();
  const label = Label.createWithSystemFont('HO', 'sans-serif', 90);
  label.setPosition(100, 100);
  nest(scene, label);
  const plain = picture();
  const canvas = new RenderTexture(200, 200);
  canvas.setPosition(100, 100);
  canvas.paint(label);
  label.removeFromParent();
  nest(scene, canvas);
  expect(countDifferences(picture(), plain)).toBe(0);

  const clip = nest(new ClippingNode(label), box(WHITE));
  clip.setAlphaThreshold(0.5);
  scene.removeAllChildren();
  nest(scene, clip);
  expect(plain.data.filter((value, i) => i % 4 === 0 && value === 255).length).toBeGreaterThan(500);
  expect(countDifferences(picture(), plain, 129)).toBe(0);
});

test('an off-screen target serves as the texture of a mesh, and follows the screen’s size', () => {
  const { scene, picture, director } = browserGame();
  const mesh = new Mesh();
  nest(
    scene,
    new Custom((renderer) => {
      const { texture } = beginOffscreen(renderer);
      box(RED, 0, 60, 40).visit(renderer);
      renderer.endScope();
      // The whole picture, at half its size.
      const { width, height } = screenAreaOf(renderer);
      mesh.clear();
      mesh.texture = texture;
      for (const [u, v] of [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ])
        mesh.addVertex((u * width) / 2, ((1 - v) * height) / 2, u, v);
      mesh.addTriangle(0, 1, 2);
      mesh.addTriangle(1, 2, 3);
      beginScreenSpace(renderer);
      renderer.drawTriangles(mesh, Mat4.IDENTITY);
      renderer.endScope();
      releaseOffscreen(renderer, texture);
    }),
  );
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 0, 30, 20) ? RED : BLACK))).toEqual([]);
  director.setDesignResolutionSize(200, 100);
  expect(wrongPixels(picture(), (x, y) => (inBox(x, y, 0, 80, 20) ? RED : BLACK))).toEqual([]);
});
