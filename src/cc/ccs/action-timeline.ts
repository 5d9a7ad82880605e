import * as studio from '../../studio/index.ts';
import { toAmount } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';

export class AnimationInfo {
  name: string;
  startIndex: number;
  endIndex: number;

  constructor(name: string, startIndex: number, endIndex: number) {
    this.name = name;
    this.startIndex = startIndex;
    this.endIndex = endIndex;
  }
}

/** A clip or a frame that is not there gives a warning. */
export class ActionTimeline extends studio.ActionTimeline {
  get tag(): number {
    return this.getTag();
  }

  set tag(tag: number) {
    this.setTag(tag);
  }

  override play(name: string, loop?: unknown): void {
    if (this.getAnimationInfo(name)) super.play(name, loop === undefined ? loop : Boolean(loop));
  }

  override gotoFrameAndPlay(...args: unknown[]): void {
    const given = args.filter((each) => each !== undefined && each !== null);
    const [start = 0, ...rest] = given.map((each) =>
      typeof each === 'boolean' ? each : toAmount(each, 'gotoFrameAndPlay'),
    );
    super.gotoFrameAndPlay(Number(start), ...(rest as [boolean]));
  }

  override gotoFrameAndPause(frame: number): void {
    super.gotoFrameAndPause(toAmount(frame, 'gotoFrameAndPause'));
  }

  override setCurrentFrame(frame: number): void {
    leniently(() => super.setCurrentFrame(frame));
  }

  override setTimeSpeed(speed: number): void {
    super.setTimeSpeed(toAmount(speed, 'setTimeSpeed', 1));
  }

  /** Undefined if there is none. */
  override getAnimationInfo(name: string): studio.AnimationInfo {
    return leniently(() => super.getAnimationInfo(name))!;
  }

  retain(): void {}
  release(): void {}
}
