// The peers have no inspector to race. The probe of the same name calls `inspectorCosts`.
import { Director, Node, Scene, Sprite, Texture2D, WebGLView } from 'copra';
import { inspect } from 'copra/inspector';

export default {};

async function median(rounds, task, prepare = () => {}) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    prepare();
    const start = performance.now();
    task(round);
    await Promise.resolve();
    // The layout that the task has caused counts as its own.
    document.documentElement.getBoundingClientRect();
    times.push(performance.now() - start);
    await scheduler.yield();
  }
  return times.sort((a, b) => a - b)[rounds >> 1];
}

/** Milliseconds, among `count` sprites in chains of `depth`, one of which is replaced each frame. */
window.inspectorCosts = async (count, depth) => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const view = new WebGLView(canvas);
  view.gl.drawArrays = view.gl.drawElements = () => {};
  const director = new Director({ view, seed: 1 });
  const scene = new Scene();
  const texture = new Texture2D({ width: 8, height: 8 });
  const sprites = [];
  for (let i = 0; i < count; i++) {
    const sprite = new Sprite(texture);
    const isTop = i % depth === 0;
    if (isTop) sprite.setPosition(director.random.range(0, 960), director.random.range(0, 640));
    (isTop ? scene : sprites.at(-1)).addChild(sprite, 0, `sprite ${i}`);
    sprites.push(sprite);
  }
  director.runWithScene(scene);
  director.stopAnimation();
  const spare = new Node();
  function frame() {
    spare.removeFromParent();
    scene.addChild(spare);
    director.mainLoop(1 / 60);
  }
  await median(60, frame);
  const frameAlone = await median(101, frame);

  // The panel's timer is called by hand, so that it can be timed.
  const { setInterval } = window;
  let tick;
  window.setInterval = (callback) => void (tick = callback);
  const inspector = inspect(director);
  window.setInterval = setInterval;
  const overlay = document.querySelector('copra-overlay').shadowRoot.firstElementChild;
  const select = await median(21, (round) => inspector.select(sprites.at(-1 - round * 7)));
  const frameInspected = await median(101, frame);
  const refresh = await median(41, tick, frame);
  const click = () =>
    overlay.dispatchEvent(new MouseEvent('click', { clientX: 300, clientY: 200 }));
  const pick = await median(11, click);
  director.destroy();
  canvas.remove();
  return { frameAlone, frameInspected, refresh, select, pick };
};
