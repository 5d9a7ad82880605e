/** The entry of `cocos2d-js.js`, which stands in for the old engine's script. */
import { getDirector } from '../app/current.ts';
import { cc } from '../index.ts';
import { requirePart } from './parts.ts';

// A page may have put settings on `cc` before this script.
Object.assign(globalThis, { cc: Object.assign(cc, Reflect.get(globalThis, 'cc')) });

Object.assign(cc, {
  /** Opens copra's inspector on the game. */
  inspect: () => requirePart<typeof import('./inspector.ts')>('inspector').inspect(getDirector()),
});
