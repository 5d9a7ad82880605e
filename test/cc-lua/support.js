import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Director } from 'copra';
import { onTestFinished } from 'vitest';
import { LuaGame } from '../../src/cc-lua/index.ts';

/** By path, the files of a project. */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path)]),
  );
}

/**
 * A headless game of these files, each a text or bytes. `src/main.lua` is run if there is one.
 * An error that the game would only log is thrown.
 */
export async function playLua(files = {}, options = {}) {
  const director = new Director({ seed: 1 });
  onTestFinished(() => director.destroy());
  const [printed, errors] = [[], []];
  const game = await LuaGame.create({
    director,
    name: 'test',
    frameSize: { width: 960, height: 640 },
    files: new Map(
      Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
    ),
    print: (text) => printed.push(...text.split('\n')),
    onError: (error) => errors.push(error),
    ...options,
  });

  function checked(result) {
    if (errors.length > 0) throw errors.shift();
    return result;
  }

  const run = (source, ...args) => checked(game.run(source, ...args));

  /** Runs `frames` frames, or `seconds` of them; by default one. */
  function step({ dt = 1 / 60, seconds = dt, frames = Math.round(seconds / dt) } = {}) {
    for (let frame = 0; frame < frames; frame++) checked(director.mainLoop(dt));
  }

  if (files['src/main.lua']) checked(game.start('src/main.lua'));
  return { game, director, printed, run, step };
}
