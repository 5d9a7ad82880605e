import type { FiniteTimeAction } from '../actions/action.ts';
import { Hide, Show } from '../actions/instant.ts';
import { OrbitCamera } from '../actions/orbit.ts';
import { ScaleTo } from '../actions/scale.ts';
import { Sequence } from '../actions/sequence.ts';
import { Spawn } from '../actions/spawn.ts';
import type { Node } from '../scene/node.ts';
import type { Scene } from '../scene/scene.ts';
import { show } from '../support/checks.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

/** One of `TransitionScene.Orientation`. */
export type Orientation = 0 | 1;

/** Turns the screen over like a card that has the new scene on its back. */
abstract class TransitionFlip extends TransitionScene {
  /** The `angleX` of each scene's `OrbitCamera`. */
  protected readonly outHeading: number = 0;
  protected readonly inHeading: number = 0;
  /** The scale halfway. */
  protected readonly zoom: number = 1;
  /** Degrees for each scene. */
  readonly #turn: number;

  /** @param usual The orientation that turns by positive angles. */
  constructor(duration: number, scene: Scene, usual: Orientation, orientation = usual) {
    super(duration, scene);
    if (orientation !== 0 && orientation !== 1) {
      const given = show(orientation);
      throw new TypeError(`${new.target.name}: ${given} is not a TransitionScene.Orientation.`);
    }
    this.#turn = orientation === usual ? 90 : -90;
  }

  protected play(outgoing: Node, incoming: Node): FiniteTimeAction {
    const half = this.getDuration() / 2;
    const turn = (from: number, heading: number, scale: number): FiniteTimeAction =>
      new Spawn(
        new OrbitCamera(half, 1, 0, from, this.#turn, heading, 0),
        new ScaleTo(half, scale),
      );
    incoming.setVisible(false);
    incoming.setScale(this.zoom);
    return new Sequence(
      on(outgoing, turn(0, this.outHeading, this.zoom), new Hide()),
      on(incoming, new Show(), turn(-this.#turn, this.inHeading, 1)),
    );
  }
}

/** Flips about the upright axis: `RIGHT_OVER`, by default, or `LEFT_OVER`. */
export class TransitionFlipX extends TransitionFlip {
  constructor(duration: number, scene: Scene, orientation?: Orientation) {
    super(duration, scene, TransitionScene.Orientation.RIGHT_OVER, orientation);
  }
}

/** Flips about the level axis: `UP_OVER`, by default, or `DOWN_OVER`. */
export class TransitionFlipY extends TransitionFlip {
  protected override readonly outHeading = 90;
  protected override readonly inHeading = 90;

  constructor(duration: number, scene: Scene, orientation?: Orientation) {
    super(duration, scene, TransitionScene.Orientation.UP_OVER, orientation);
  }
}

/** Flips out about one diagonal, and in about the other. */
export class TransitionFlipAngular extends TransitionFlipX {
  protected override readonly outHeading = 45;
  protected override readonly inHeading = -45;
}

export class TransitionZoomFlipX extends TransitionFlipX {
  protected override readonly zoom = 0.5;
}

export class TransitionZoomFlipY extends TransitionFlipY {
  protected override readonly zoom = 0.5;
}

export class TransitionZoomFlipAngular extends TransitionFlipAngular {
  protected override readonly zoom = 0.5;
}
