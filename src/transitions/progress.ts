import type { FiniteTimeAction } from '../actions/action.ts';
import { ClippingNode } from '../effects/clipping/clipping-node.ts';
import { WHITE_TEXTURE } from '../graphics/texture.ts';
import { Vec2 } from '../math/vec2.ts';
import { fillScreen } from '../scene/layer.ts';
import type { Node } from '../scene/node.ts';
import { ProgressFromTo } from '../shapes/progress-actions.ts';
import { ProgressTimer } from '../shapes/progress-timer.ts';
import { addWithBackdrop } from './backdrop.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

/** Cuts the old scene to a `ProgressTimer` that runs down, and so uncovers the new one. */
export abstract class TransitionProgress extends TransitionScene {
  /** Has it cut the new scene instead, and run up. */
  protected readonly grows: boolean = false;
  readonly #timer = new ProgressTimer(WHITE_TEXTURE);

  /** Sets up the timer, which is the size of the screen and at first radial. */
  protected abstract shape(timer: ProgressTimer): void;

  protected override arrange(outgoing: Node, incoming: Node): void {
    const timer = this.#timer;
    timer.setAnchorPoint(0, 0);
    fillScreen(timer);
    this.shape(timer);
    const clip = new ClippingNode(timer);
    this.addChild(this.grows ? outgoing : incoming);
    this.addChild(clip);
    addWithBackdrop(clip, this.grows ? incoming : outgoing);
  }

  protected play(): FiniteTimeAction {
    const from = this.grows ? 0 : 100;
    return on(this.#timer, new ProgressFromTo(this.getDuration(), from, 100 - from));
  }
}

/** A hand sweeps the old scene away, clockwise from twelve. */
export class TransitionProgressRadialCW extends TransitionProgress {
  protected shape(timer: ProgressTimer): void {
    timer.setReverseDirection(true);
  }
}

export class TransitionProgressRadialCCW extends TransitionProgress {
  protected shape(): void {}
}

/** Wipes from left to right. */
export class TransitionProgressHorizontal extends TransitionProgress {
  protected shape(timer: ProgressTimer): void {
    timer.setType('bar');
    timer.setMidpoint(new Vec2(1, 0));
    timer.setBarChangeRate(new Vec2(1, 0));
  }
}

/** Wipes from top to bottom. */
export class TransitionProgressVertical extends TransitionProgress {
  protected shape(timer: ProgressTimer): void {
    timer.setType('bar');
    timer.setMidpoint(Vec2.ZERO);
    timer.setBarChangeRate(new Vec2(0, 1));
  }
}

/** The old scene is left in a box that closes on the middle. */
export class TransitionProgressOutIn extends TransitionProgress {
  protected shape(timer: ProgressTimer): void {
    timer.setType('bar');
  }
}

/** The new scene shows in a box that opens from the middle. */
export class TransitionProgressInOut extends TransitionProgressOutIn {
  protected override readonly grows = true;
}
