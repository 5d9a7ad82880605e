/** A node's components. The list is replaced, never edited, so any hook may add or remove one. */
import { faultMark, holdFault, throwFaults } from '../support/faults.ts';
import { Component } from './component.ts';
import type { Row } from './row.ts';

export type ComponentKey<T extends Component> = string | (abstract new (...args: never[]) => T);

const NONE: readonly Component[] = [];

export function componentsOf(row: Row): readonly Component[] {
  return row.extras?.components ?? NONE;
}

export function findComponent<T extends Component>(row: Row, key: ComponentKey<T>): T | null {
  const matches = (component: Component): component is T =>
    typeof key === 'string' ? component.getName() === key : component instanceof key;
  return componentsOf(row).find(matches) ?? null;
}

/** @param entered Whether the node's components have had their `onEnter`. */
export function addComponent(row: Row, component: Component, entered: boolean): void {
  const { node } = row;
  if (!(component instanceof Component)) {
    throw new TypeError(`addComponent: expected a Component for ${node.getDescription()}.`);
  }
  component.initialise();
  const name = component.getName();
  if (component.ownerNode) {
    const owner = component.ownerNode.getDescription();
    throw new Error(`addComponent: "${name}" belongs to ${owner}. Remove it there first.`);
  }
  if (name !== '' && findComponent(row, name)) {
    throw new Error(`addComponent: ${node.getDescription()} has a "${name}". Remove that first.`);
  }
  row.needExtras().components = [...componentsOf(row), component];
  component.ownerNode = node;
  component.hasEntered = entered;
  if (component.needsUpdate()) node.scheduleUpdate();
  component.onAdd();
}

export function removeComponent(row: Row, component: Component | null): boolean {
  if (!component || !componentsOf(row).includes(component)) return false;
  row.extras!.components = componentsOf(row).filter((other) => other !== component);
  try {
    component.onRemove();
  } finally {
    component.ownerNode = null;
  }
  return true;
}

export function removeAllComponents(row: Row): void {
  const mark = faultMark();
  const components = componentsOf(row);
  if (components.length > 0) row.node.unscheduleUpdate();
  for (const component of components) {
    try {
      removeComponent(row, component);
    } catch (error) {
      holdFault(error);
    }
  }
  throwFaults(mark);
}

/** Gives `onEnter` or `onExit` to each component that is not yet in the state `entered()`. */
export function settleComponents(row: Row, entered: () => boolean): void {
  for (const component of componentsOf(row)) {
    if (component.ownerNode !== row.node || component.hasEntered === entered()) continue;
    try {
      if ((component.hasEntered = entered())) component.onEnter();
      else component.onExit();
    } catch (error) {
      holdFault(error);
    }
  }
}

export function updateComponents(row: Row, dt: number): void {
  const { agenda } = row.extras!;
  const wasScheduled = agenda?.timetable;
  const mark = faultMark();
  for (const component of componentsOf(row)) {
    // An earlier component may have removed this one, or the node.
    if (wasScheduled && !agenda.timetable) break;
    if (component.ownerNode !== row.node || !component.isEnabled()) continue;
    try {
      component.update(dt);
    } catch (error) {
      holdFault(error);
    }
  }
  throwFaults(mark);
}
