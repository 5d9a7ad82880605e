// `copra port`: a site that plays an old game on copra. What depends on the kind of game is in `KINDS`.
import { existsSync, statSync } from 'node:fs';
import { cocos2dJs } from './cocos2d-js.js';
import { cocos2dLua } from './cocos2d-lua.js';
import { mendCase } from './file-case.js';
import { Site } from './site.js';

/**
 * The kinds of project. Each has:
 * - `description`, of what marks one;
 * - `matches(site)`;
 * - `ignoresCase`, if its games find their files in any case as they run;
 * - `convert(site)`, which puts copra in the engine's place, and gives the sections of its report.
 */
const KINDS = [cocos2dJs(), cocos2dLua()];

/** Lines that are shown of a section whose lines call for no work. */
const SAMPLE = 20;

/** @returns A report. */
export async function port(game, out, kinds = KINDS) {
  if (!existsSync(game) || !statSync(game).isDirectory())
    throw new Error(`${game} is not a folder.`);
  const site = new Site(game);
  const kind = kinds.find((each) => each.matches(site));
  if (!kind) {
    const expected = kinds.map(({ description }) => description).join('; or ');
    throw new Error(`${game} is no game that can be ported. It should have ${expected}.`);
  }
  site.keepNamedFiles();
  const mended = kind.ignoresCase ? [] : mendCase(site);
  const findings = await kind.convert(site);
  const count = site.write(out);
  const sections = [
    { title: 'File names whose case was mended', lines: sampleOf(mended) },
    { title: 'Not copied', lines: sampleOf(site.leftOut()) },
    ...findings,
  ].filter(({ lines }) => lines.length > 0);
  return [
    `Wrote ${count} files to ${out}. Serve that folder from any static host.`,
    ...sections.map(({ title, lines }) => [`${title}:`, ...lines].join('\n  ')),
  ].join('\n\n');
}

function sampleOf(lines) {
  const more = lines.length - SAMPLE;
  return more > 0 ? [...lines.slice(0, SAMPLE), `and ${more} more`] : lines;
}
