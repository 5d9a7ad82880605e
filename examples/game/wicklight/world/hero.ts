import {
  type Action,
  AnimateWithEvents,
  Blink,
  CallFunc,
  getSlice,
  type Point,
  type Rect,
  RepeatForever,
  Sequence,
  Vec2,
} from 'copra';
import { playEffect } from '../sound.ts';
import { Walker } from './walker.ts';

/** Points a second. */
const SPEED = 78;
const SAFE_SECONDS = 1.2;

export class Hero extends Walker {
  /** Where the player pushes, up to a length of 1. */
  push = Vec2.ZERO;
  #facing: 'down' | 'up' | 'side' = 'up';
  /** The name of the animation that is playing, and its action. */
  #pose = '';
  #animation: Action | null = null;
  #isSwinging = false;
  #isSafe = false;

  override init(): void {
    // The frames have room for the sword on every side.
    this.setAnchorPoint(0.5, 18 / 48);
    this.#loop('stand');
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    super.update(dt);
    const { x, y } = this.push;
    this.walk(this.push.scale(this.#isSwinging ? SPEED / 3 : SPEED), dt);
    if (this.#isSwinging) return;
    if (x || y) {
      this.#facing = Math.abs(x) >= Math.abs(y) ? 'side' : y > 0 ? 'up' : 'down';
      this.setFlippedX(this.#facing === 'side' && x < 0);
    }
    this.#loop(x || y ? 'walk' : 'stand');
  }

  /** The sheet says which frame hits, and where. @param onHit Gets the blade's box in the map. */
  swing(onHit: (blade: Rect) => void): void {
    if (this.#isSwinging) return;
    this.#isSwinging = true;
    playEffect(this, 'swing');
    const pose = `swing-${this.#facing}`;
    const swing = new AnimateWithEvents(pose).onFrame('hit', () =>
      onHit(this.getNodeToParentTransform().transformRect(getSlice(this, 'blade')!.rect)),
    );
    this.#play(pose, new Sequence(swing, new CallFunc(() => (this.#isSwinging = false))));
  }

  /** @returns False while the hero still blinks from the last time. */
  hurtFrom(point: Point): boolean {
    if (this.#isSafe) return false;
    this.#isSafe = true;
    this.knockAwayFrom(point);
    playEffect(this, 'hurt');
    this.runAction(
      new Sequence(new Blink(SAFE_SECONDS, 8), new CallFunc(() => (this.#isSafe = false))),
    );
    return true;
  }

  #loop(verb: 'stand' | 'walk'): void {
    const pose = `${verb}-${this.#facing}`;
    if (pose === this.#pose) return;
    const cycle = new AnimateWithEvents(pose);
    if (verb === 'walk') cycle.onFrame('step', () => playEffect(this, 'step'));
    this.#play(pose, new RepeatForever(cycle));
  }

  #play(pose: string, action: Action): void {
    if (this.#animation) this.stopAction(this.#animation);
    this.#pose = pose;
    this.#animation = this.runAction(action);
  }
}
