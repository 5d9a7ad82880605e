import { Director, readDrawList, Scene, Texture2D } from 'copra';
import { onTestFinished } from 'vitest';

/** A director with an empty scene running. It is destroyed when the test ends. */
export function headlessGame(options = {}) {
  const director = new Director({ designSize: { width: 960, height: 640 }, seed: 1, ...options });
  onTestFinished(() => director.destroy());
  const scene = new Scene();
  director.runWithScene(scene);
  director.mainLoop(0);

  /** Runs `frames` frames, or `seconds` of them; by default one. */
  function step({ dt = 1 / 60, seconds = dt, frames = Math.round(seconds / dt) } = {}) {
    for (let frame = 0; frame < frames; frame++) director.mainLoop(dt);
  }

  /** Runs a frame in which no time passes, and returns what it drew. */
  function drawn() {
    director.mainLoop(0);
    return readDrawList(director);
  }

  return { director, scene, step, drawn };
}

/** A texture of one colour, given as `[r, g, b, a]`. */
export function solidTexture([r, g, b, a = 255] = [255, 255, 255], width = 16, height = width) {
  const data = new Uint8Array(width * height * 4).map((_, i) => [r, g, b, a][i % 4]);
  return new Texture2D({ width, height, data });
}

/** Whether the object that `make` returns is collected once nothing else refers to it. */
export async function isCollected(make) {
  const ref = new WeakRef(make());
  for (let round = 0; round < 5; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    globalThis.gc();
    if (!ref.deref()) return true;
  }
  return false;
}
