import * as internal from '../support/internal.ts';
import { Components } from './components.ts';
import type { Node } from './node.ts';
import type { Row } from './row.ts';

/**
 * A piece of behaviour that a node carries. Override the hooks; none needs its `super` call. The
 * owner is set during both `onAdd` and `onRemove`. Components enter and exit before their owner's
 * children do. Any hook may add or remove components and nodes.
 */
export class Component<Owner extends Node = Node> {
  /** @internal */
  [internal.owner]: Node | null = null;
  /** @internal */
  [internal.hasEntered] = false;
  #name = '';
  #enabled = true;
  #initialised = false;

  /** `new`, followed by `init()`. Throws if that returns false. */
  static create<T extends Component, Arguments extends unknown[]>(
    this: new (...args: Arguments) => T,
    ...args: Arguments
  ): T {
    const component = new this(...args);
    component[internal.initialise]();
    return component;
  }

  getName(): string {
    return this.#name;
  }

  /** A node holds at most one component of each name. Any number may have none. */
  setName(name: string): void {
    this.#name = name;
  }

  getOwner(): Owner | null {
    return this[internal.owner] as Owner | null;
  }

  isEnabled(): boolean {
    return this.#enabled;
  }

  /** A disabled component is not updated. Its other hooks are still called. */
  setEnabled(enabled: boolean): void {
    this.#enabled = enabled;
  }

  /** Whether adding it schedules the owner's update. */
  needsUpdate(): boolean {
    return true;
  }

  /** Called once: by `create`, or else before it is first added. False is a failure. */
  init(): boolean | void {
    return true;
  }

  onAdd(): void {}

  onRemove(): void {}

  /** The owner is entering the scene. Not called when the component joins a running node. */
  onEnter(): void {}

  /** The owner is leaving the scene. Not called when the component is removed from it. */
  onExit(): void {}

  /** `pauseTree` or `resumeTree` has changed whether the owner is held. */
  onTreePause(_paused: boolean): void {}

  /** @param _dt Seconds. */
  update(_dt: number): void {}

  /** @internal It brings the list, so that a game without components bundles none of this. */
  [internal.addTo](row: Row): void {
    (row.needExtras().components ??= new Components(row)).add(this);
  }

  /** @internal */
  [internal.initialise](): void {
    if (this.#initialised) return;
    this.#initialised = true;
    if (this.init() === false)
      throw new Error(`init() of ${this.constructor.name} returned false.`);
  }
}
