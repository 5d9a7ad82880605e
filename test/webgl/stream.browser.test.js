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
