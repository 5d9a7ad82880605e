import type { FiniteTimeAction } from '../actions/action.ts';
import { EaseOut } from '../actions/ease.ts';
import { MoveBy } from '../actions/move.ts';
import { Spawn } from '../actions/spawn.ts';
import type { Node } from '../scene/node.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

/** The new scene comes in from the left, over the old one. */
export class TransitionMoveInL extends TransitionScene {
  /** Where the new scene starts, in screens. */
  protected readonly side = [-1, 0];

  protected play(_outgoing: Node, incoming: Node): FiniteTimeAction {
    const { width, height } = this.getContentSize();
    incoming.setPosition(this.side[0] * width, this.side[1] * height);
    return on(incoming, this.travel());
  }

  protected travel(): FiniteTimeAction {
    const { width, height } = this.getContentSize();
    const offset = { x: -this.side[0] * width, y: -this.side[1] * height };
    return new EaseOut(new MoveBy(this.getDuration(), offset), 2);
  }
}

export class TransitionMoveInR extends TransitionMoveInL {
  protected override readonly side = [1, 0];
}

export class TransitionMoveInT extends TransitionMoveInL {
  protected override readonly side = [0, 1];
}

export class TransitionMoveInB extends TransitionMoveInL {
  protected override readonly side = [0, -1];
}

/** The new scene comes in from the left, and pushes the old one out. */
export class TransitionSlideInL extends TransitionMoveInL {
  protected override play(outgoing: Node, incoming: Node): FiniteTimeAction {
    return new Spawn(on(outgoing, this.travel()), super.play(outgoing, incoming));
  }
}

export class TransitionSlideInR extends TransitionSlideInL {
  protected override readonly side = [1, 0];
}

export class TransitionSlideInT extends TransitionSlideInL {
  protected override readonly side = [0, 1];
}

export class TransitionSlideInB extends TransitionSlideInL {
  protected override readonly side = [0, -1];
}
