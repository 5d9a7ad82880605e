import { attempt, faultMark, holdFault, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import type { Component } from './component.ts';
import { ENTERED, OPEN } from './life.ts';
import type { Row } from './row.ts';

export type ComponentKey<T extends Component> = string | (abstract new (...args: never[]) => T);

/** A node's components. The list is replaced, never edited, so any hook may add or remove one. */
export class Components {
  all: readonly Component[] = [];
  readonly #row: Row;

  constructor(row: Row) {
    this.#row = row;
  }

  find<T extends Component>(key: ComponentKey<T>): T | null {
    const matches = (component: Component): component is T =>
      typeof key === 'string' ? component.getName() === key : component instanceof key;
    return this.all.find(matches) ?? null;
  }

  add(component: Component): void {
    const { node } = this.#row;
    component[internal.initialise]();
    const name = component.getName();
    const owner = component.getOwner()?.getDescription();
    if (owner) {
      throw new Error(`addComponent: "${name}" belongs to ${owner}. Remove it there first.`);
    }
    if (name !== '' && this.find(name)) {
      throw new Error(`addComponent: ${node.getDescription()} has a "${name}". Remove that first.`);
    }
    this.all = [...this.all, component];
    component[internal.owner] = node;
    // On a node that is on its way out, it would miss its `onExit`.
    component[internal.hasEntered] = (this.#row.life & (ENTERED | OPEN)) === (ENTERED | OPEN);
    if (component.needsUpdate()) node.scheduleUpdate();
    component.onAdd();
  }

  remove(key: Component | ComponentKey<Component>): boolean {
    const component = typeof key === 'object' ? key : this.find(key);
    if (!component || !this.all.includes(component)) return false;
    this.all = this.all.filter((other) => other !== component);
    try {
      component.onRemove();
    } finally {
      component[internal.owner] = null;
    }
    return true;
  }

  removeAll(): void {
    const mark = faultMark();
    const { all } = this;
    if (all.length > 0) this.#row.node.unscheduleUpdate();
    for (const component of all) attempt((each) => this.remove(each), component);
    throwFaults(mark);
  }

  /** Gives `onEnter` or `onExit` to each component that is not yet in its node's state. */
  settle(): void {
    const row = this.#row;
    for (const component of this.all) {
      const entered = (row.life & ENTERED) !== 0;
      if (component.getOwner() !== row.node || component[internal.hasEntered] === entered) continue;
      try {
        if ((component[internal.hasEntered] = entered)) component.onEnter();
        else component.onExit();
      } catch (error) {
        holdFault(error);
      }
    }
  }

  update(dt: number): void {
    const { node, extras } = this.#row;
    const { schedule } = extras!;
    const wasScheduled = schedule?.queue;
    const mark = faultMark();
    for (const component of this.all) {
      // An earlier component may have removed this one, or the node.
      if (wasScheduled && !schedule.queue) break;
      if (component.getOwner() !== node || !component.isEnabled()) continue;
      try {
        component.update(dt);
      } catch (error) {
        holdFault(error);
      }
    }
    throwFaults(mark);
  }
}
