/** What the engine's own Lua needs from JavaScript, beyond the bound classes. */
import { assets } from '../assets/store.ts';
import { Color3B } from '../math/color.ts';
import { isTreePaused, pauseTree, resumeTree } from '../scene/tree-pause.ts';
import { makeComponent } from './bridge/component.ts';
import { setScriptHandler } from './bridge/script-handler.ts';
import { CONSTANTS } from './generated/api.ts';

export const SERVICES = {
  constants: { ...CONSTANTS, isTreePaused, pauseTree, resumeTree },
  colors: Object.fromEntries(Object.entries(Color3B).filter(([, it]) => it instanceof Color3B)),
  setEventHandler: (node: unknown, handler: unknown) =>
    setScriptHandler(node, 'handleEvent', handler),
  setUpdateHandler: (node: unknown, handler: unknown) => setScriptHandler(node, 'update', handler),
  makeComponent,
  findFrame: (name: string) => assets.find('frame', name),
  findTexture: (name: string) => assets.find('texture', name),
  findAnimation: (name: string) => assets.find('animation', name),
  checkAtlas: (name: string) => void assets.get('atlas', name),
  checkTexture: (name: string) => assets.getTexture(name),
};
