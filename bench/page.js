// Runs one entrant of one workload. Each gets a page of its own, so none pays for another's garbage.
import workloads from 'workloads';
import { engines, HEIGHT, WIDTH } from './engines.js';
import { countUploads } from './uploads.js';

const DRAW_CALLS = /^draw(Range)?(Arrays|Elements)(Instanced)?(ANGLE)?$/;
/** Pictures are compared as the mean colour of blocks of this many pixels a side. */
const BLOCK = 8;

let game;
let entry;
let frames = 0;
const pixel = new Uint8Array(4);

function waitForPixels() {
  const { gl } = game;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

window.bench = {
  describe: () =>
    JSON.parse(
      JSON.stringify(workloads, (_, value) => (typeof value === 'function' ? true : value)),
    ),

  /** An entrant is named for its engine, and perhaps a variant: `pixi`, `pixi ParticleContainer`. */
  async start(name, entrant) {
    const workload = workloads[name];
    const [engine] = entrant.split(' ');
    game = await engines[engine](workload[`${engine}Config`]);
    const made = await (workload.entrants[entrant] ?? workload.references[entrant])(game);
    entry = typeof made === 'function' ? { step: made } : made;
  },

  /** Milliseconds for each of `count` frames. */
  async time(count, whole) {
    const times = [];
    for (let i = 0; i < count; i++) {
      const start = performance.now();
      const pending = entry.step(frames++);
      if (pending instanceof Promise) await pending;
      if (entry.draws !== false) game.frame();
      if (whole) waitForPixels();
      times.push(performance.now() - start);
      // Off the clock, let the GPU process catch up.
      waitForPixels();
      await scheduler.yield();
    }
    return times;
  },

  /** The mean bytes that each of `count` frames sends to buffers and textures. */
  async uploads(count) {
    const stop = countUploads(game.gl);
    await window.bench.time(count);
    return Math.round(stop() / count);
  },

  switchOffDrawCalls() {
    const { gl } = game;
    for (const holder of [gl, gl.getExtension('ANGLE_instanced_arrays') ?? {}]) {
      for (const key in holder) if (DRAW_CALLS.test(key)) holder[key] = () => {};
    }
  },

  picture(mirrored) {
    const { gl } = game;
    game.frame();
    const data = new Uint8Array(WIDTH * HEIGHT * 4);
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, data);
    const blocks = new Float32Array(((WIDTH * HEIGHT) / BLOCK ** 2) * 3);
    for (let y = 0; y < HEIGHT; y++) {
      const row = Math.floor((mirrored ? HEIGHT - 1 - y : y) / BLOCK) * (WIDTH / BLOCK);
      for (let x = 0; x < WIDTH; x++) {
        for (let channel = 0; channel < 3; channel++) {
          blocks[(row + Math.floor(x / BLOCK)) * 3 + channel] +=
            data[(y * WIDTH + x) * 4 + channel] / BLOCK ** 2;
        }
      }
    }
    return { blocks: [...blocks], png: game.canvas.toDataURL() };
  },

  /** Calls one of the entry's other functions. */
  call: (name, ...args) => entry[name](...args),
  frame: () => game.frame(),
};
