/**
 * Nothing is freed while a script can reach it. But games ask `tolua.isnull` whether a node has been
 * removed, so this works out whether Cocos2d-x would have freed it.
 */
import { Action, lastRun } from '../../../cc/actions/action.ts';
import { stateOf } from '../../../cc/nodes/state.ts';
import * as copra from '../../../index.ts';
import { bind } from '../bridge/definition.ts';

const retains = new WeakMap<object, number>();
const finishedScenes = new WeakSet<object>();

const countOf = (object: object): number => retains.get(object) ?? 0;

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** Stands for its address. That of its userdata changes once Lua has let go of it. */
export function serialOf(object: object): number {
  if (!serials.has(object)) serials.set(object, ++lastSerial);
  return serials.get(object)!;
}

/** Has a scene count as freed once the director is done with it. */
export function releasedAtCleanup<T extends copra.Node>(scene: T): T {
  (stateOf(scene).cleanups ??= new Set()).add(() => finishedScenes.add(scene));
  return scene;
}

export function isReleased(object: object): boolean {
  if (countOf(object) > 0) return false;
  if (object instanceof Action) return object[lastRun]?.getTarget() === null;
  if (!(object instanceof copra.Node) || object.isRunning()) return false;
  const parent = object.getParent();
  if (parent) return isReleased(parent);
  return finishedScenes.has(object) || object.getOrderOfArrival() > 0;
}

/** No class of the engine's. It only stands at the top. */
abstract class Counted {}

/** @internal */
export const Ref = bind(Counted, null, {
  methods: {
    retain() {
      retains.set(this, countOf(this) + 1);
    },
    release() {
      retains.set(this, Math.max(countOf(this) - 1, 0));
    },
    getReferenceCount() {
      return countOf(this) + 1;
    },
  },
});
