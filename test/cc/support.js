import { fileURLToPath } from 'node:url';
import { assets, readDrawList, Texture2D } from 'copra';
import { cc } from 'copra/cc';
import { onTestFinished, vi } from 'vitest';

export const art = (file) => fileURLToPath(new URL(`../../examples/art/${file}`, import.meta.url));

export const load = (...files) => new Promise((done) => cc.loader.load(files, done));

/** A headless game of 960 × 640 with an empty scene running. It ends with the test. */
export async function oldGame(settings) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await new Promise((started) => cc.game.run({ debugMode: 1, ...settings }, started));
  cc.view.setDesignResolutionSize(960, 640, cc.ResolutionPolicy.SHOW_ALL);
  onTestFinished(() => {
    cc.game.end();
    cc.loader.releaseAll();
    cc.textureCache.removeAllTextures();
    cc.spriteFrameCache.removeSpriteFrames();
    assets.unloadAll();
    warn.mockRestore();
  });
  const director = cc.director.getNative();
  const scene = new cc.Scene();
  cc.director.runScene(scene);
  director.mainLoop(0);

  /** Runs frames of a sixtieth of a second. */
  function step(frames = 1) {
    for (let frame = 0; frame < frames; frame++) director.mainLoop(1 / 60);
  }

  return {
    scene,
    step,
    add: (node, ...rest) => (scene.addChild(node, ...rest), node),
    drawn: () => (director.mainLoop(0), readDrawList(director)),
    warnings: () => warn.mock.calls.map(([text]) => text),
  };
}

/** A white frame. */
export function picture(width, height) {
  const data = new Uint8Array(4 * width * height).fill(255);
  return new cc.SpriteFrame(new Texture2D({ width, height, data }));
}

/** One finger along a path of `[x, y]`, a frame for each point. */
export function touch(step, ...path) {
  path.forEach(([x, y], i) => {
    const phase = i === 0 ? 'began' : i === path.length - 1 ? 'ended' : 'moved';
    cc.director.getNative().input.send({ type: 'touch', phase, id: 0, x, y });
    step();
  });
}
