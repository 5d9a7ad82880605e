// Building, running and tearing down a tree headless, in Node: ten times the nodes, and how much longer.
import { run } from '../../scripts/run.js';

export default async function ({ judge }) {
  run('npx tsc -p . --noCheck');
  const { Director, Node, Scene, Sprite, Texture2D } = await import('../../dist/index.js');
  const texture = new Texture2D({ width: 8, height: 8 });

  function lifetime(count, perParent) {
    const start = performance.now();
    const director = new Director();
    const scene = new Scene();
    director.runWithScene(scene);
    director.mainLoop(0);
    const sprites = [];
    let parent;
    for (let i = 0; i < count; i++) {
      if (i % perParent === 0) scene.addChild((parent = new Node()));
      sprites.push(new Sprite(texture));
      parent.addChild(sprites[i], i % 7);
    }
    for (let frame = 0; frame < 10; frame++) {
      for (let i = 0; i < count; i++) sprites[i].setPosition((i + frame) % 960, i % 640);
      director.mainLoop(1 / 60);
    }
    for (const sprite of sprites) sprite.removeFromParent();
    director.destroy();
    return performance.now() - start;
  }

  const median = (count, perParent) =>
    [0, 1, 2].map(() => lifetime(count, perParent)).sort((a, b) => a - b)[1];
  lifetime(100_000, 100);
  for (const [shape, perParent] of Object.entries({
    'one parent': Infinity,
    'parents of 100': 100,
  })) {
    const [small, large] = [median(100_000, perParent), median(1_000_000, perParent)];
    const verdict = judge(
      `scaling, ${shape}`,
      `${(large / small).toFixed(1)}x, limit 15x`,
      large / small <= 15,
    );
    console.log(
      `${shape}: ${verdict}  |  ms: 100,000 nodes ${small.toFixed(0)}, 1,000,000 ${large.toFixed(0)}`,
    );
  }
}
