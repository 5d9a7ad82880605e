/** The director's node that stays over every scene. Here it moves from each scene to the next. */
import type * as copra from '../../index.ts';
import { stateOf } from '../nodes/state.ts';
import { addInnerChild } from '../nodes/tree.ts';

const ABOVE_ALL = 2 ** 31;

const shown = new WeakMap<copra.Director, { node: copra.Node; stop: () => void }>();

export function getNotificationNode(director: copra.Director): copra.Node | null {
  return shown.get(director)?.node ?? null;
}

export function setNotificationNode(director: copra.Director, node?: copra.Node | null): void {
  shown.get(director)?.stop();
  shown.get(director)?.node.removeFromParent();
  shown.delete(director);
  if (!node) return;
  const leave = (): void => node.removeFromParentAndCleanup(false);
  const stop = director.on('beforeDraw', () => {
    const scene = director.getRunningScene();
    if (!scene || node.getParent() === scene) return;
    leave();
    addInnerChild(scene as never, node, ABOVE_ALL);
    // Or else its actions would end with the scene.
    (stateOf(scene).cleanups ??= new Set()).add(() => node.getParent() === scene && leave());
  });
  shown.set(director, { node, stop });
}
