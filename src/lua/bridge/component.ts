import { Component } from '../../scene/component.ts';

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

/** @param find Gives the script's function for a hook. */
export function makeComponent(find: (hook: string) => Hook | undefined): Component {
  return new ComponentLua(find);
}
