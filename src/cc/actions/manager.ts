import * as copra from '../../index.ts';
import { getDirector } from '../app/current.ts';
import { Class } from '../base/class.ts';
import { type Action, nativeOfAction, recipeOf, startAction } from './action.ts';

/** Every one of these stands for the director's. */
export class ActionManager extends Class {
  addAction(action: Action, target: copra.Node, paused = false): void {
    startAction(action, target);
    if (paused && target.isRunning()) this.pauseTarget(target);
  }

  removeAction(action: Action | null): void {
    const run = nativeOfAction(action);
    if (run) manager().removeAction(run);
  }

  removeActionByTag(tag: number, target: copra.Node): void {
    if (target instanceof copra.Node) manager().removeActionByTag(tag, target);
  }

  getActionByTag(tag: number, target: copra.Node): Action | copra.Action | null {
    return recipeOf(manager().getActionByTag(tag, target));
  }

  numberOfRunningActionsInTarget(target: copra.Node): number {
    return target.getNumberOfRunningActions();
  }

  removeAllActionsFromTarget(target: copra.Node | null): void {
    if (target instanceof copra.Node) manager().removeAllActionsFromTarget(target);
  }

  removeAllActions(): void {
    manager().removeAllActions();
  }

  pauseTarget(target: copra.Node): void {
    if (target instanceof copra.Node) manager().pauseTarget(target);
  }

  resumeTarget(target: copra.Node): void {
    if (target instanceof copra.Node) manager().resumeTarget(target);
  }

  pauseAllRunningActions(): copra.Node[] {
    return manager().pauseAllRunningActions() as copra.Node[];
  }

  resumeTargets(targets: copra.Node[] | null): void {
    for (const target of targets ?? []) this.resumeTarget(target);
  }

  /** The director steps the actions. */
  update(_dt: number): void {}
}

function manager(): copra.ActionManager {
  return getDirector().getActionManager();
}

export const actionManager = new ActionManager();
