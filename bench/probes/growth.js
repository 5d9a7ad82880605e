// What each part of the node API costs for each node, headless, at three sizes. None may grow much.
import { run } from '../../scripts/run.js';

const SIZES = [1000, 10_000, 100_000];
/** A large scene leaves the caches, which alone costs up to this factor. Quadratic work would be 10. */
const LIMIT = 4;

export default async function ({ judge }) {
  run('npx tsc -p . --noCheck');
  const copra = await import('../../dist/index.js');
  const { Director, Node, Scene, Sprite, Texture2D } = copra;
  const texture = new Texture2D({ width: 8, height: 8 });
  class Custom extends Sprite {
    draw(renderer, transform, updated) {
      super.draw(renderer, transform, updated);
    }
  }

  /** Each does one thing to every node. A frame follows, and is timed with it. */
  const each = (act) => (game, round) =>
    game.nodes.forEach((node, i) => act(node, i + round, game));
  const jobs = {
    'first frame': ({ director, parent }) => {
      const scene = new Scene();
      parent.removeFromParent();
      scene.addChild(parent);
      director.replaceScene(scene);
    },
    reparent: each((node, _, { parent }) => {
      node.removeFromParentAndCleanup(false);
      parent.addChild(node);
    }),
    'find by name': each((node, _, { parent }) => parent.getChildByName(node.getName())),
    'convert both ways': each((node) =>
      node.convertToNodeSpace(node.convertToWorldSpace(copra.Vec2.ONE)),
    ),
    'bounding box': each((node) => node.getBoundingBox()),
    cascade: ({ parent }, round) => parent.setOpacity(100 + round),
    visibility: each((node, n) => node.setVisible(n % 2 === 0)),
    'local z': each((node, n) => node.setLocalZOrder((n * 7919) % 1000)),
    'global z': each((node, n) => node.setGlobalZOrder((n * 7919) % 1000)),
    skew: each((node, n) => node.setSkewX(n % 40)),
    'turn in depth': each((node, n) => node.setRotation3D({ x: 0, y: n % 80, z: 0 })),
    'custom draw': Object.assign(
      each((node, n) => node.setPositionX(n % 900)),
      { Class: Custom },
    ),
    'restart an action': each((node) => {
      node.stopAllActions();
      node.runAction(new copra.RotateBy(1, 90));
    }),
    'restart a timer': each((node) => node.schedule(Math.abs, { interval: 1 })),
  };

  function nanosecondsPerNode(job, count) {
    const game = { director: new Director(), parent: new Node(), nodes: [] };
    const { director, parent, nodes } = game;
    const scene = new Scene();
    scene.addChild(parent);
    parent.setCascadeOpacityEnabled(true);
    for (let i = 0; i < count; i++) {
      nodes.push(new (job.Class ?? Sprite)(texture));
      nodes[i].setPosition(i % 960, i % 640);
      parent.addChild(nodes[i], 0, `node ${i}`);
    }
    director.runWithScene(scene);
    const times = Array.from({ length: 5 + 100_000 / count }, (_, round) => {
      const start = performance.now();
      job(game, round);
      director.mainLoop(1 / 60);
      return ((performance.now() - start) * 1e6) / count;
    });
    director.destroy();
    return times.sort((a, b) => a - b)[times.length >> 1];
  }

  console.log(`ns for each node, among ${SIZES.join(', ')}`);
  for (const [name, job] of Object.entries(jobs)) {
    const times = SIZES.map((count) => nanosecondsPerNode(job, count));
    const text = times.map((time) => time.toFixed(0)).join(', ');
    console.log(`  ${name}: ${judge(name, text, times[2] <= times[1] * LIMIT)}`);
  }
}
