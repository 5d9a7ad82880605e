/** The entry of `cocos2d-js.js`, which stands in for the old engine's script. */
import { assets } from '../../index.ts';
import { beforeScripts, game } from '../app/game.ts';
import { afterLoad } from '../assets/loader.ts';
import { assignInstanceId } from '../base/class.ts';
import { essentials } from '../namespace.ts';
import { loadPart, offerParts } from './parts.ts';

/** By the name of a module in `project.json`, the parts that a game which lists it is sure to need. */
const PARTS_OF_MODULES: Record<string, string[] | undefined> = {
  ccui: ['ccui'],
  cocostudio: ['ccui'],
  extensions: ['ccui', 'extensions'],
  gui: ['extensions'],
  editbox: ['extensions'],
  chipmunk: ['cp'],
};

// A page may have put settings on `cc` before this script.
Object.assign(globalThis, { cc: Object.assign(essentials, Reflect.get(globalThis, 'cc')) });
offerParts();
// A global of the early versions, from which frameworks for them draw ids.
Object.assign(globalThis, { ClassManager: { getNewInstanceId: () => assignInstanceId({}) } });

beforeScripts.push(({ modules = [] }) => {
  const gl = game.canvas!.getContext('webgl');
  Object.assign(globalThis, { gl });
  Object.assign(essentials, {
    _canvas: game.canvas,
    container: game.container,
    _renderContext: gl,
  });
  return Promise.all(modules.flatMap((name) => PARTS_OF_MODULES[name] ?? []).map(loadPart));
});

afterLoad.push((name) => {
  if (assets.find('tile map', name)) return loadPart('tilemap');
  return assets.find('particle effect', name) && loadPart('particles');
});
