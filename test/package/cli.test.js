import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/run.js';

function inEmptyFolder() {
  const cwd = mkdtempSync(join(tmpdir(), 'copra-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const copra = (...args) =>
    spawnSync(process.execPath, [join(ROOT, 'bin/copra.js'), ...args], { cwd, encoding: 'utf8' });
  return { cwd, copra };
}

test('copra new names the package for its folder', () => {
  const { cwd, copra } = inEmptyFolder();
  expect(copra('new', 'My Game!').status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'My Game!/package.json'), 'utf8')).name).toBe('my-game');
  expect(readdirSync(join(cwd, 'My Game!'))).toContain('.gitignore');
});

test('copra new writes nothing if it would overwrite a file', () => {
  const { cwd, copra } = inEmptyFolder();
  mkdirSync(join(cwd, 'game/src'), { recursive: true });
  writeFileSync(join(cwd, 'game/src/main.ts'), 'mine');
  const { status, stderr } = copra('new', 'game');
  expect([status, stderr]).toEqual([1, expect.stringContaining('main.ts would be overwritten')]);
  expect(readdirSync(join(cwd, 'game'))).toEqual(['src']);
  expect(readFileSync(join(cwd, 'game/src/main.ts'), 'utf8')).toBe('mine');
});

test('any other command prints the usage', () => {
  expect(inEmptyFolder().copra('make').stderr).toContain('usage: copra new <folder>');
});
