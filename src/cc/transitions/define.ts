import * as copra from '../../index.ts';
import { sceneFor } from '../app/director.ts';
import type { Implementation } from '../base/class.ts';
import { countAs } from '../base/kinship.ts';
import { toAmount } from '../lenient/values.ts';
import { Scene } from '../nodes/layers.ts';
import { type Node, nodeClass } from '../nodes/node.ts';

type Native = new (duration: number, scene: copra.Scene, ...rest: never[]) => copra.TransitionScene;

/** Cuts to the scene when the time is up. */
class Cut extends copra.TransitionScene {
  protected play(_outgoing: copra.Node, incoming: copra.Node): copra.FiniteTimeAction {
    incoming.setLocalZOrder(1);
    return new copra.DelayTime(this.getDuration());
  }
}

type Transition = Scene & { ctor(duration: number, scene: copra.Node, option?: unknown): void };

function define(Native: Native): Implementation<Transition> {
  class Defined extends nodeClass(Native) {
    static nativeArguments(duration: unknown, scene: unknown, option?: unknown): unknown[] {
      return [
        toAmount(duration, 'A transition'),
        sceneFor(scene as copra.Node),
        option ?? undefined,
      ];
    }

    /** Those that it has are its own machinery. */
    override getChildren(): Node[] {
      return [];
    }
  }
  countAs(Defined, Scene);
  return Defined as never;
}

export const TransitionScene = define(Cut);

/** One of copra's transitions, as a class of this layer. */
export function transition(Native: Native): Implementation<Transition> {
  const Type = define(Native);
  countAs(Type, TransitionScene);
  return Type;
}
