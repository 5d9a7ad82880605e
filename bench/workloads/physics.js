import { Node, Sprite, Texture2D } from 'copra';
import { PhysicsBody, PhysicsMaterial, PhysicsWorld } from 'copra/physics';
import { b2, METRE, put } from '../../src/physics/box2d/library.ts';
import { DT, HEIGHT } from '../engines.js';

const [COUNT, COLUMNS, SIDE, GRAVITY, FRICTION] = [2000, 62, 12, 500, 0.25];
/** Frames. By then the boxes lie in a heap. Sleep is off, so every step does the whole work. */
const WARM_UP = 150;

/** Centres, y up. Alternate rows are staggered, and all start apart, so they fall and collide. */
const starts = Array.from({ length: COUNT }, (_, i) => {
  const row = Math.floor(i / COLUMNS);
  return { x: 18 + (i % COLUMNS) * 15 + (row % 2) * 6 + (i % 3) * 0.5, y: 40 + row * 18 };
});

const walls = [
  { x: 480, y: -50, width: 1160, height: 100 },
  { x: -50, y: 500, width: 100, height: 1200 },
  { x: 1010, y: 500, width: 100, height: 1200 },
];

function crate() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  Object.assign(canvas.getContext('2d'), { fillStyle: 'peru' }).fillRect(1, 1, SIDE - 2, SIDE - 2);
  return canvas;
}

/** Two solvers never draw the same heap. So each must show that its boxes fell, stayed in, and piled up. */
function checked(who, centres, step = () => {}) {
  return (frame) => {
    step();
    if (frame !== WARM_UP) return;
    const heap = centres();
    const height = heap.reduce((sum, { y }) => sum + y, 0) / COUNT;
    const packed = (COUNT * SIDE ** 2) / 960 / 2;
    const inside = heap.filter(({ x, y }) => x > 0 && x < 960 && y > 0).length;
    if (inside < COUNT || height < packed * 0.7 || height > packed * 1.5) {
      throw new Error(
        `${who} made no heap: ${inside} boxes inside, at a mean height of ${height}.`,
      );
    }
  };
}

function copraHeap(scene, makeNode) {
  const world = PhysicsWorld.of(scene);
  world.setGravity({ x: 0, y: -GRAVITY });
  world.setSleepEnabled(false);
  const material = new PhysicsMaterial(1, 0, Math.sqrt(FRICTION));
  function add(node, centre, size) {
    node.setPosition(centre);
    node.setPhysicsBody(PhysicsBody.createBox(size, material));
    scene.addChild(node);
    return node;
  }
  for (const wall of walls) add(new Node(), wall, wall).getPhysicsBody().setDynamic(false);
  const boxes = starts.map((start) => add(makeNode(), start, { width: SIDE, height: SIDE }));
  return () => boxes;
}

export default {
  boxes: {
    title: '2,000 colliding boxes with their sprites',
    tolerance: null,
    warmUp: WARM_UP,
    rounds: 8,
    frames: 5,
    phaserConfig: {
      physics: { default: 'matter', matter: { gravity: { x: 0, y: GRAVITY / 1000 } } },
    },
    entrants: {
      copra({ scene }) {
        const texture = new Texture2D(crate());
        return checked(
          'copra',
          copraHeap(scene, () => new Sprite(texture)),
        );
      },

      phaser({ scene }) {
        scene.textures.addImage('crate', crate());
        for (const { x, y, width, height } of walls) {
          scene.matter.add.rectangle(x, HEIGHT - y, width, height, { isStatic: true });
        }
        const boxes = starts.map(({ x, y }) =>
          scene.matter.add.image(x, HEIGHT - y, 'crate', null, { friction: FRICTION }),
        );
        return checked('Phaser', () => boxes.map(({ x, y }) => ({ x, y: HEIGHT - y })));
      },
    },

    // Nothing is drawn: the physics probe compares these two.
    references: {
      'copra step'({ scene }) {
        const heap = copraHeap(scene, () => new Node());
        const world = PhysicsWorld.of(scene);
        return { draws: false, step: checked('copra', heap, () => world.step(DT)) };
      },

      'copra bare Box2D'() {
        const settings = b2.b2DefaultWorldDef();
        put(settings.gravity, 0, -GRAVITY);
        settings.enableSleep = false;
        const world = b2.b2CreateWorld(settings);
        const [body, shape] = [b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef()];
        shape.material.friction = FRICTION;
        function add({ x, y, width = SIDE, height = SIDE }) {
          put(body.position, x, y);
          const id = b2.b2CreateBody(world, body);
          b2.b2CreatePolygonShape(id, shape, b2.b2MakeBox(width / 2 / METRE, height / 2 / METRE));
          return id;
        }
        walls.forEach(add);
        body.type = b2.b2BodyType.b2_dynamicBody;
        const boxes = starts.map(add);
        const heap = () => boxes.map((id) => b2.b2Body_GetPosition(id).MulSV(METRE));
        return { draws: false, step: checked('Box2D', heap, () => b2.b2World_Step(world, DT, 4)) };
      },
    },
  },
};
