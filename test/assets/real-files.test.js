// Real games' files, which cannot be part of this project. They are checked when a copy lies beside it.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { AssetStore } from 'copra';
import { expect, test } from 'vitest';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const FOLDER = local('../../../shared/assets/');
const withFolder = test.runIf(existsSync(FOLDER));
const expected = () => JSON.parse(readFileSync(`${FOLDER}expected.json`, 'utf8'));

withFolder('every real file parses to its recorded values, in plain Node', async () => {
  const check = [`${FOLDER}check.mjs`, local('../../dist/index.js'), `${FOLDER}expected.json`];
  const { stdout } = await promisify(execFile)(process.execPath, check).catch((error) => error);
  expect(stdout.trim()).toBe(`${Object.keys(expected().files).length} passed, 0 failed`);
});

withFolder(
  'every real file is told by its content, and fails only for want of an image',
  async () => {
    const kinds = {
      atlas: 'atlas',
      font: 'bitmap font',
      particles: 'particle effect',
      tilemap: 'tile map',
    };
    for (const [name, { kind }] of Object.entries(expected().files)) {
      const store = Object.assign(new AssetStore(), { root: FOLDER });
      const error = await store.load(name).catch((error) => error);
      if (error) expect(error.message).toMatch(/\.(png|pkm)\b.*(ENOENT|not supported)/);
      else expect(store.names(kinds[kind])).toEqual([name]);
    }
  },
);
