import * as copra from '../../index.ts';
import { timed, withHelpers } from '../actions/define.ts';
import { defineProperties } from '../base/class.ts';
import { p, pClamp, type Point } from '../base/geometry.ts';
import { toChoice, toNumber, toPoint } from '../lenient/values.ts';
import { nodeClass } from '../nodes/node.ts';
import { Sprite } from '../nodes/sprite.ts';

const timer = copra.ProgressTimer.prototype;
const TYPES: readonly copra.ProgressType[] = ['radial', 'bar'];

function fraction(x: unknown, y: unknown, call: string): Point {
  return pClamp(toPoint(x, y, call), p(), p(1, 1));
}

type Kept = Pick<
  copra.ProgressTimer,
  'getPercentage' | 'isReverseDirection' | 'setReverseDirection'
>;

export class ProgressTimer extends nodeClass<Kept>(copra.ProgressTimer) {
  static readonly TYPE_RADIAL = 0;
  static readonly TYPE_BAR = 1;

  static {
    defineProperties(this, {
      _sprite: 'Sprite',
      type: 'Type',
      percentage: 'Percentage',
      sprite: 'Sprite',
      midPoint: 'Midpoint',
      barChangeRate: 'BarChangeRate',
      reverseDir: 'ReverseDirection',
    });
  }

  static nativeArguments(): unknown[] {
    return [new Sprite()];
  }

  override ctor(sprite?: Sprite): void {
    this.initWithSprite(sprite);
  }

  initWithSprite(sprite?: Sprite): boolean {
    this.setBarChangeRate(p(1, 1));
    if (sprite) this.setSprite(sprite);
    return true;
  }

  getSprite(): Sprite {
    return timer.getSprite.call(this) as unknown as Sprite;
  }

  setSprite(sprite: Sprite): void {
    const take = (): void => timer.setSprite.call(this, sprite as unknown as copra.Sprite);
    take();
    if (sprite.textureLoaded?.() === false)
      sprite.addLoadedEventListener(() => this.getSprite() === sprite && take());
  }

  setPercentage(percentage: number): void {
    timer.setPercentage.call(this, copra.clamp(toNumber(percentage, 'setPercentage'), 0, 100));
  }

  getType(): number {
    return TYPES.indexOf(timer.getType.call(this));
  }

  setType(type: number): void {
    timer.setType.call(this, toChoice(type, TYPES));
  }

  getMidpoint(): Point {
    return p(timer.getMidpoint.call(this));
  }

  setMidpoint(x: number | copra.Point, y?: number): void {
    timer.setMidpoint.call(this, fraction(x, y, 'setMidpoint'));
  }

  getBarChangeRate(): Point {
    return p(timer.getBarChangeRate.call(this));
  }

  setBarChangeRate(x: number | copra.Point, y?: number): void {
    timer.setBarChangeRate.call(this, fraction(x, y, 'setBarChangeRate'));
  }

  setReverseProgress(reversed: boolean): void {
    this.setReverseDirection(reversed);
  }
}

const percentages = (...values: number[]): number[] =>
  values.map((value) => toNumber(value, 'A progress action'));

export const { ProgressTo, progressTo, ProgressFromTo, progressFromTo } = withHelpers({
  ProgressTo: timed(copra.ProgressTo, percentages),
  ProgressFromTo: timed(copra.ProgressFromTo, percentages),
});
