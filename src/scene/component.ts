import { Creatable } from '../support/create.ts';
import type { Node } from './node.ts';

/** A piece of behaviour that a node carries. Override the hooks; none needs its `super` call. */
export class Component<Owner extends Node = Node> extends Creatable {
  /** @internal */
  ownerNode: Node | null = null;
  /** @internal */
  hasEntered = false;
  #name = '';
  #enabled = true;

  getName(): string {
    return this.#name;
  }

  /** A node holds at most one component of each name. Any number may have none. */
  setName(name: string): void {
    this.#name = name;
  }

  getOwner(): Owner | null {
    return this.ownerNode as Owner | null;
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

  onAdd(): void {}

  onRemove(): void {}

  /** The owner is entering the scene. Not called when the component joins a running node. */
  onEnter(): void {}

  /** The owner is leaving the scene. Not called when the component is removed from it. */
  onExit(): void {}

  /** @param _dt Seconds. */
  update(_dt: number): void {}
}
