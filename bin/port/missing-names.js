// Finds the names, such as `cc.director.getFoo`, that scripts use and that nothing defines.
import tokensOf from 'js-tokens';
import { locator } from './site.js';

/** In a script that also has one of these without a dot, it is the game's own variable. */
const COMMON_VARIABLES = ['sp', 'cp'];
const BLANK = /Comment$|^WhiteSpace$|^LineTerminatorSequence$/;

/** Each chain of names with dots between, outside comments and strings, and whether it is assigned to. */
function* chainsIn(source) {
  let [chain, offset, previous] = [null, 0, ''];
  for (const { type, value } of tokensOf(source)) {
    const start = offset;
    offset += value.length;
    if (BLANK.test(type)) continue;
    const isName = type === 'IdentifierName';
    if (isName && previous === '.') chain?.names.push(value);
    else if (value !== '.') {
      if (chain) yield { ...chain, isAssigned: value === '=' };
      chain = isName ? { names: [value], offset: start } : null;
    }
    previous = value;
  }
  if (chain) yield chain;
}

/** How many of the names lead to the first that is missing, or 0. It never runs a getter. */
function depthOfMissing(globals, names) {
  let holder = globals;
  for (const [i, name] of names.entries()) {
    if (!(name in holder)) return i + 1;
    const { value } = Object.getOwnPropertyDescriptor(holder, name) ?? {};
    // What lies deeper, such as the game's own settings, is not the engine's.
    if (Object(value) !== value || (i >= 2 && name !== 'prototype')) return 0;
    holder = value;
  }
  return 0;
}

/**
 * @param scripts By file name, its source.
 * @param globals The engine's objects. A member that is null is there, and is not looked into.
 * @returns A line for each use, with its file and line.
 */
export function missingNames(scripts, globals) {
  const [uses, defined] = [[], new Set()];
  for (const [file, source] of scripts) {
    const locate = locator(file, source);
    const chains = [...chainsIn(source)].filter(({ names }) => Object.hasOwn(globals, names[0]));
    const alone = new Set(chains.flatMap(({ names }) => (names.length === 1 ? names : [])));
    for (const { names, offset, isAssigned } of chains) {
      if (COMMON_VARIABLES.includes(names[0]) && alone.has(names[0])) continue;
      if (isAssigned) defined.add(names.join('.'));
      const name = names.slice(0, depthOfMissing(globals, names)).join('.');
      if (name) uses.push({ name, place: locate(offset) });
    }
  }
  const missing = uses.filter(({ name }) => !defined.has(name));
  return [...new Set(missing.map(({ name, place }) => `${place}  ${name}`))];
}
