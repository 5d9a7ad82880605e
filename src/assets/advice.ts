import { show } from '../support/checks.ts';
import type { AssetKind } from './kinds.ts';
import type { AssetLoader } from './loader.ts';
import { nearest } from './nearest.ts';
import type { AssetStore } from './store.ts';

const KINDS_OF_FILE: readonly AssetKind[] = [
  'atlas',
  'animation list',
  'texture',
  'tile map',
  'bitmap font',
  'web font',
  'particle effect',
  'sound',
  'data',
];
const MOST_LISTED = 8;

/** What to do about a name that a store lacks. Undefined if it has nothing like it. */
export function adviceFor(
  store: AssetStore,
  kind: AssetKind | AssetLoader,
  name: string,
): string | undefined {
  const atlas = store.find('atlas', name);
  const shelf = kind === 'frame' ? atlas?.frames : kind === 'animation' && atlas?.animations;
  if (shelf) return `That is an atlas. Its ${kind as string}s are: ${listOf([...shelf.keys()])}.`;
  const actual = KINDS_OF_FILE.find((other) => store.find(other, name) !== undefined);
  if (actual) return `That file has loaded, but its kind is "${actual}".`;

  const names = [...store.names(kind), ...(kind === 'frame' ? store.names('texture') : [])];
  if (names.length === 0) return undefined;
  const near = nearest(name, names);
  const guess = near ? `Did you mean ${show(near)}? ` : '';
  const loaded = near && names.length > MOST_LISTED ? '' : `These are loaded: ${listOf(names)}. `;
  return `${guess}${loaded}If it is in another file, load that first with assets.load().`;
}

function listOf(names: string[]): string {
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  return names.slice(0, MOST_LISTED).map(show).join(', ') + more || 'none';
}
