import { Color3B, DrawNode, Label, Mesh, Node, Random, Scale9Sprite, Sprite } from 'copra';
import { expect, test, vi } from 'vitest';
import { browserGame, countDifferences, expectColor, solidTexture } from '../support/browser.js';

const texture = solidTexture([0, 0, 255]);

/** Small things of every kind, in turn, each with a way to change it. */
const KINDS = [
  [
    () => new DrawNode(),
    (node, n) => {
      if (n > 10) node.clear();
      node.drawDot({ x: n, y: 0 }, n, Color3B.RED);
    },
  ],
  [() => new Label('', 'sans-serif', 14), (node, n) => node.setString('x'.repeat(n % 4))],
  [() => new Scale9Sprite(texture), (node, n) => node.setContentSize(n + 16, 20)],
  [() => new Sprite(texture), (node, n) => node.setFlippedX(n > 10)],
];

function clutter(seed) {
  const game = browserGame();
  const random = new Random(seed);
  const things = Array.from({ length: 40 }, (_, i) => {
    const [make, change] = KINDS[i % KINDS.length];
    const node = make();
    node.setPosition(random.range(0, 200), random.range(0, 200));
    change(node, 7);
    game.scene.addChild(node);
    return [
      () => change(node, random.integer(1, 20)),
      () => node.setVisible(!node.visible),
      () => node.setOpacity(random.range(50, 255)),
      () => node.setLocalZOrder(random.integer(0, 2)),
      () => (node.x += 9),
    ];
  });
  return { ...game, edit: () => random.pick(random.pick(things))() };
}

test('after any edits, small things look as they do when drawn for the first time', () => {
  for (let seed = 1; seed <= 3; seed++) {
    const [watched, fresh] = [clutter(seed), clutter(seed)];
    for (let frame = 0; frame < 25; frame++) {
      watched.step();
      watched.edit();
      fresh.edit();
    }
    expect(countDifferences(watched.picture(), fresh.picture())).toBe(0);
  }
});

test('small things that stand still are not uploaded again', () => {
  const { step, view } = clutter(1);
  step({ frames: 2 });
  const uploads = ['bufferData', 'bufferSubData', 'texSubImage2D'].map((name) =>
    vi.spyOn(view.gl, name),
  );
  step();
  expect(uploads.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a mesh that is not sealed may be written at any time', () => {
  const { scene, picture } = browserGame();
  const mesh = new Mesh();
  mesh.addTriangle(mesh.addVertex(0, 0), mesh.addVertex(50, 0), mesh.addVertex(0, 200));
  scene.addChild(
    Object.assign(new Node(), {
      draw: (renderer, transform) => renderer.drawTriangles(mesh, transform),
    }),
  );
  expectColor(picture().at(100, 10), [0, 0, 0]);
  mesh.vertices[5] = 200;
  expectColor(picture().at(100, 10), [255, 255, 255]);
});

test('a large drawing moves without an upload, and what is drawn around it stays in place', () => {
  const { scene, step, view, picture } = browserGame();
  const [under, drawing, over] = [new DrawNode(), new DrawNode(), new DrawNode()];
  under.drawDot({ x: 20, y: 150 }, 9, Color3B.GREEN);
  for (let i = 0; i < 300; i++) drawing.drawDot({ x: 20, y: i / 3 }, 5, Color3B.RED);
  over.drawDot({ x: 120, y: 20 }, 9, Color3B.BLUE);
  for (const node of [under, drawing, over]) scene.addChild(node);
  for (let frame = 0; frame < 3; frame++) step(drawing.setPositionX(frame));
  const uploads = ['bufferData', 'bufferSubData'].map((name) => vi.spyOn(view.gl, name));
  drawing.setPositionX(100);
  const { at } = picture();
  expect(uploads.flatMap(({ mock }) => mock.calls)).toEqual([]);
  expectColor(at(20, 150), [0, 255, 0, 255]);
  expectColor(at(120, 99), [255, 0, 0, 255]);
  expectColor(at(120, 20), [0, 0, 255, 255]);
  expectColor(at(20, 50), [0, 0, 0, 255]);
});

test('adding a shape to a large drawing seldom uploads the rest again', () => {
  const { scene, step, view } = browserGame();
  const drawing = new DrawNode();
  const add = () => drawing.drawDot({ x: 20, y: 20 }, 5, Color3B.RED);
  Array.from({ length: 2000 }, add);
  scene.addChild(drawing);
  step({ frames: 2 });
  const wholeUploads = vi.spyOn(view.gl, 'bufferData');
  for (let frame = 0; frame < 20; frame++) step(add());
  expect(wholeUploads.mock.calls.length).toBeLessThanOrEqual(4);
});
