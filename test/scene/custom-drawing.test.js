import { Mat4, Mesh, Node, QuadRun, readDrawList, Rect, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const texture = solidTexture();

function add(parent, name, overrides = {}, Class = Sprite) {
  const node = Object.assign(new Class(texture), overrides);
  parent.addChild(node, 0, name);
  return node;
}

const names = (shapes) => shapes.map(({ node }) => node.getName()).join(' ');

test('a custom draw submits quads, triangles and raw GL in tree order, with its tint', () => {
  const { scene, drawn, director } = headlessGame();
  const [run, mesh] = [new QuadRun(texture), new Mesh()];
  run.add(10, 0, 5, 5, new Rect(0, 0, 1, 1));
  mesh.addTriangle(mesh.addVertex(0, 0), mesh.addVertex(9, 0), mesh.addVertex(0, 9));
  add(scene, 'below');
  const custom = add(
    scene,
    'custom',
    {
      draw(renderer, transform) {
        renderer.drawQuads(run, transform);
        renderer.drawTriangles(mesh, transform);
        renderer.drawRaw(() => expect.fail('there is no GL headless'), transform);
      },
    },
    Node,
  );
  add(scene, 'above');
  custom.setPosition(100, 200);
  custom.setOpacity(51);

  const shapes = drawn();
  expect(shapes.map(({ kind }) => kind)).toEqual(['quad', 'quad', 'triangles', 'raw', 'quad']);
  expect(shapes[1]).toMatchObject({ color: { r: 51, a: 51 }, points: { 0: { x: 110, y: 200 } } });
  expect(shapes[2].points[1]).toEqual({ x: 109, y: 200, z: 0 });
  expect(director.getStats()).toMatchObject({ quads: 3, triangles: 1, nodes: 4 });
  custom.setGlobalZOrder(1);
  expect(names(drawn())).toBe('below above custom custom custom');
});

test('a custom draw inside a scrolling crowd gets its true world matrix, and hears of each move', () => {
  const { scene, step } = headlessGame();
  const world = add(scene, 'world', {}, Node);
  for (let i = 0; i < 300; i++) add(world, 'filler');
  let last;
  add(
    world,
    'custom',
    { draw: (_, { m }, updated) => (last = [m[12], updated]) },
    Node,
  ).setPosition(7, 0);
  for (let x = 0; x < 4; x++) {
    world.x = x * 1e5;
    step();
    expect(last).toEqual([x * 1e5 + 7, true]);
  }
  step();
  expect(last).toEqual([3e5 + 7, false]);
});

test.for(['custom', 'between'])(
  'a draw hears of a move that it missed while %s was hidden',
  (name) => {
    const { scene, step } = headlessGame();
    const mover = add(scene, 'mover', {}, Node);
    const between = add(mover, 'between', {}, Node);
    const heard = [];
    const custom = add(between, 'custom', { draw: (_, __, updated) => heard.push(updated) }, Node);
    const hidden = { custom, between }[name];
    for (const act of [
      () => {},
      () => {},
      () => (hidden.visible = false),
      () => mover.x++,
      () => (hidden.visible = true),
      () => {},
    ]) {
      act();
      step();
    }
    expect(heard).toEqual([true, false, true, false]);
  },
);

test('what a draw changes before it calls super shows in that frame', () => {
  const { scene, drawn } = headlessGame();
  let opacity = 255;
  add(scene, 'fading', {
    draw(...args) {
      this.setOpacity((opacity -= 5));
      Sprite.prototype.draw.apply(this, args);
    },
  });
  expect([drawn(), drawn()].map(([{ color }]) => color.a)).toEqual([250, 245]);
});

test('an override of visit may skip super, call it twice or pass another matrix', () => {
  const { scene, drawn } = headlessGame();
  let offsets = [];
  const echo = add(
    scene,
    'echo',
    {
      visit(renderer, parent, updated) {
        for (const x of offsets)
          Node.prototype.visit.call(
            this,
            renderer,
            Mat4.createTranslation(x, 0).multiply(parent),
            updated,
          );
      },
    },
    Node,
  );
  add(echo, 'child');
  expect(drawn()).toEqual([]);
  offsets = [100, 300];
  expect(drawn().map(({ points }) => points[0].x)).toEqual([92, 292]);
});

test('a draw can show a subtree that is not running', () => {
  const { scene, drawn } = headlessGame();
  const stamp = new Node();
  add(stamp, 'stamped');
  add(scene, 'host', { draw: (renderer, transform) => stamp.visit(renderer, transform) }, Node).x =
    50;
  expect(drawn()).toMatchObject([{ points: { 0: { x: 42 } } }]);
});

test('a draw may remove and add any node; the next frame is right', () => {
  const { scene, drawn, step } = headlessGame();
  const doomed = [add(scene, 'first')];
  add(scene, 'editor', {
    draw() {
      if (doomed.length > 0) for (let i = 0; i < 100; i++) add(scene, 'new').setVisible(i === 0);
      for (const node of [...doomed.splice(0), this]) node.removeFromParent();
    },
  });
  doomed.push(
    add(scene, 'later'),
    add(scene, 'custom', { draw: () => expect.fail('it was removed') }),
  );
  step();
  expect(names(drawn())).toBe('new');
});

/** Adds a node whose first `draw` calls `edit`. */
function editOnce(scene, edit) {
  const edits = [edit];
  add(scene, 'editor', { draw: () => edits.pop()?.() }, Node);
}

test('after a draw has removed part of a subtree, a subtree that replaces it moves as one', () => {
  const { scene, drawn, step } = headlessGame();
  const addLimb = (body) => add(add(body, 'limb', {}, Node), 'hand').parent;
  const old = add(scene, 'old', {}, Node);
  const limb = addLimb(old);
  editOnce(scene, () => limb.removeFromParent());
  step();

  old.removeFromParent();
  const body = add(scene, 'body', {}, Node);
  addLimb(body);
  step();
  addLimb(body);
  step();
  body.x = 108;
  expect(drawn().map(({ points }) => points[0].x)).toEqual([100, 100]);
});

test('a draw hears of a turn that an earlier draw gave its node', () => {
  const { scene, step } = headlessGame();
  let cosine;
  editOnce(scene, () => dial.setRotation(180));
  const dial = add(scene, 'dial', { draw: (_, { m }, updated) => updated && (cosine = m[0]) });
  step({ frames: 2 });
  expect(cosine).toBeCloseTo(-1);
});

test('an exception in draw reaches the game after the rest of the frame is drawn', () => {
  const { scene, director, step } = headlessGame();
  add(scene, 'before');
  add(scene, 'broken', {
    draw(renderer) {
      renderer.beginCamera(Mat4.IDENTITY);
      throw new Error('boom');
    },
  });
  add(scene, 'after');
  expect(step).toThrow('boom');
  expect(readDrawList(director).map(({ kind }) => kind)).toEqual(['quad', 'camera', 'quad']);
});

test('visit without arguments says that no render texture is open', () => {
  expect(() => new Node().visit()).toThrow('no render texture is open');
});
