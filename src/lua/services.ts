/** What the engine's own Lua needs from JavaScript, beyond the bound classes. */
import { assets } from '../assets/store.ts';
import { Color3B } from '../math/color.ts';
import { Component } from '../scene/component.ts';
import { isTreePaused, pauseTree, resumeTree } from '../scene/tree-pause.ts';
import { setScriptHandler } from './bridge/script-handler.ts';
import { CONSTANTS } from './generated/api.ts';

type Hook = (self: Component, detail?: number | boolean) => unknown;

/** Looks each hook up anew, so that a reload takes effect at once. */
class ComponentLua extends Component {
  readonly #find: (hook: string) => Hook | undefined;

  constructor(find: (hook: string) => Hook | undefined) {
    super();
    this.#find = find;
  }

  override onAdd(): void {
    this.#find('onAdd')?.(this);
  }

  override onRemove(): void {
    this.#find('onRemove')?.(this);
  }

  override onEnter(): void {
    this.#find('onEnter')?.(this);
  }

  override onExit(): void {
    this.#find('onExit')?.(this);
  }

  override onTreePause(paused: boolean): void {
    this.#find('onTreePause')?.(this, paused);
  }

  override update(dt: number): void {
    this.#find('update')?.(this, dt);
  }
}

export const SERVICES = {
  constants: { ...CONSTANTS, isTreePaused, pauseTree, resumeTree },
  colors: Object.fromEntries(Object.entries(Color3B).filter(([, it]) => it instanceof Color3B)),
  setEventHandler: (node: unknown, handler: unknown) =>
    setScriptHandler(node, 'handleEvent', handler),
  setUpdateHandler: (node: unknown, handler: unknown) => setScriptHandler(node, 'update', handler),
  makeComponent: (find: (hook: string) => Hook | undefined) => new ComponentLua(find),
  findFrame: (name: string) => assets.find('frame', name),
  findTexture: (name: string) => assets.find('texture', name),
  findAnimation: (name: string) => assets.find('animation', name),
  checkAtlas: (name: string) => void assets.get('atlas', name),
  checkTexture: (name: string) => assets.getTexture(name),
};
