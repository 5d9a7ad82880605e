import type { FiniteTimeAction } from '../actions/action.ts';
import { EaseOut } from '../actions/ease.ts';
import { JumpBy } from '../actions/jump.ts';
import { RotateBy } from '../actions/rotate.ts';
import { ScaleTo } from '../actions/scale.ts';
import { Sequence } from '../actions/sequence.ts';
import { Spawn } from '../actions/spawn.ts';
import type { Node } from '../scene/node.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

/** Too small to see, but not 0, so that a scene can still convert points. */
const SPECK = 0.001;

/** The old scene spins away to nothing, and the new one spins back out. */
export class TransitionRotoZoom extends TransitionScene {
  protected play(outgoing: Node, incoming: Node): FiniteTimeAction {
    const half = this.getDuration() / 2;
    incoming.setScale(SPECK);
    return new Sequence(
      on(outgoing, new Spawn(new ScaleTo(half, SPECK), new RotateBy(half, 720))),
      on(incoming, new Spawn(new ScaleTo(half, 1), new RotateBy(half, -720))),
    );
  }
}

/** The old scene shrinks and hops off to the left. The new one hops in after it, and grows. */
export class TransitionJumpZoom extends TransitionScene {
  protected play(outgoing: Node, incoming: Node): FiniteTimeAction {
    const quarter = this.getDuration() / 4;
    const { width } = this.getContentSize();
    const jump = new JumpBy(quarter, { x: -width, y: 0 }, width / 4, 2);
    incoming.setScale(0.5);
    incoming.setPosition(width, 0);
    return new Sequence(
      on(outgoing, new ScaleTo(quarter, 0.5), jump),
      on(incoming, jump.clone(), new ScaleTo(quarter, 1)),
    );
  }
}

/** The old scene shrinks to the left of the middle while the new one grows from its right. */
export class TransitionShrinkGrow extends TransitionScene {
  protected play(outgoing: Node, incoming: Node): FiniteTimeAction {
    const scale = (to: number): FiniteTimeAction =>
      new EaseOut(new ScaleTo(this.getDuration(), to), 2);
    outgoing.setAnchorPoint(1 / 3, 0.5);
    incoming.setAnchorPoint(2 / 3, 0.5);
    incoming.setScale(SPECK);
    return new Spawn(on(outgoing, scale(SPECK)), on(incoming, scale(1)));
  }
}
