// A world that is drawn again, at another size, besides its place on the screen.
import { DrawNode, Label, Mat4, Node, Rect, RenderTexture, SpriteFrame, TilingSprite } from 'copra';
import { expect, test } from 'vitest';
import { browserGame, countDifferences, solidTexture } from '../support/browser.js';
import { Custom, nest } from './scenery.js';

/** A tenth of the size, in the top right corner. */
const SMALL = Mat4.createTranslation(180, 180).multiply(Mat4.createScale(0.1, 0.1, 1));

const CONTENTS = {
  label: () => new Label('Harbour', 'sans-serif', 30),
  shape() {
    const shape = new DrawNode();
    shape.drawDot({ x: 0, y: 0 }, 50, { r: 255, g: 255, b: 255 });
    return shape;
  },
};

/** Each returns the node that draws it. */
const MINIMAPS = {
  'by a later node': (world) => new Custom((renderer) => world.visit(renderer, SMALL)),
  'into a render texture during the frame'(world) {
    const canvas = new RenderTexture(200, 200);
    return new Custom(() => canvas.paint(world, SMALL));
  },
  'into a render texture between frames'(world) {
    const canvas = new RenderTexture(200, 200);
    const node = new Node();
    node.schedule(() => canvas.paint(world, SMALL));
    return node;
  },
};

const cases = Object.keys(CONTENTS).flatMap((kind) =>
  Object.keys(MINIMAPS).map((way) => [kind, way]),
);

test.each(cases)('a %s stays as sharp when it is drawn small as well, %s', (kind, way) => {
  const { scene, picture, step } = browserGame();
  const world = nest(new Node(), CONTENTS[kind]());
  world.setPosition(80.3, 80.3);
  const belowMinimap = ({ width, data }) => ({
    width,
    height: 170,
    data: data.subarray(0, width * 170 * 4),
  });
  nest(scene, world);
  const alone = belowMinimap(picture());
  nest(scene, MINIMAPS[way](world));
  step({ frames: 3 });
  expect(countDifferences(belowMinimap(picture()), alone)).toBe(0);
});

test('tiles of an atlas frame stay on the screen when a close-up sees only a few of them', () => {
  const { scene, picture } = browserGame();
  const frame = new SpriteFrame(solidTexture(), new Rect(0, 0, 8, 8));
  const floor = new TilingSprite(frame, { width: 400, height: 400 });
  const closeUp = new RenderTexture(20, 20);
  nest(scene, floor, new Custom(() => closeUp.paint(floor)));
  expect(picture().at(150, 150)).toEqual([255, 255, 255, 255]);
});

test('a render texture shows what a label and a shape on the screen have become', () => {
  const { scene, step } = browserGame();
  const [label, shape] = [CONTENTS.label(), CONTENTS.shape()];
  const change = (text, drawing) => {
    text.setString('Quay');
    drawing.clear();
    drawing.drawDot({ x: 0, y: 0 }, 9, { r: 255, g: 0, b: 0 });
  };
  const painted = (...nodes) => {
    const canvas = new RenderTexture(200, 200);
    for (const node of nodes) canvas.paint(node, Mat4.createTranslation(80, 80));
    return canvas.readPixels();
  };
  nest(scene, label, shape);
  step();
  painted(label, shape);
  change(label, shape);
  const fresh = [CONTENTS.label(), CONTENTS.shape()];
  change(...fresh);
  expect(countDifferences(painted(label, shape), painted(...fresh))).toBe(0);
});
