/** Rolls the dice for a new particle. */
import { byte, type Color4B, packColor } from '../math/color.ts';
import type { Random } from '../math/random.ts';
import * as record from './record.ts';
import { type Settings, UNSET } from './settings.ts';

export function vary(random: Random, middle: number, variance: number): number {
  return variance === 0 ? middle : middle + variance * (random.next() * 2 - 1);
}

export function rollLook(
  floats: Float32Array,
  words: Int32Array,
  at: number,
  s: Settings,
  random: Random,
): void {
  const size = Math.max(vary(random, s.startSize, s.startSizeVar), 0);
  floats[at + record.SIZE] = size;
  floats[at + record.SIZE_CHANGE] =
    s.endSize === UNSET ? 0 : Math.max(vary(random, s.endSize, s.endSizeVar), 0) - size;
  const spin = vary(random, s.startSpin, s.startSpinVar) / 360;
  floats[at + record.SPIN] = spin;
  floats[at + record.SPIN_CHANGE] = vary(random, s.endSpin, s.endSpinVar) / 360 - spin;
  words[at + record.START_COLOR] = varyColor(random, s.startColor, s.startColorVar);
  words[at + record.END_COLOR] = varyColor(random, s.endColor, s.endColorVar);
}

/** Comes after `rollLook`, since it may set the spin. */
export function rollMotion(floats: Float32Array, at: number, s: Settings, random: Random): void {
  const angle = vary(random, s.angle, s.angleVar) / 360;
  if (s.mode === 'radius') {
    const radius = vary(random, s.startRadius, s.startRadiusVar);
    floats[at + record.ANGLE] = angle;
    floats[at + record.ANGLE_PER_SECOND] =
      vary(random, s.rotatePerSecond, s.rotatePerSecondVar) / 360;
    floats[at + record.RADIUS] = radius;
    floats[at + record.RADIUS_CHANGE] =
      s.endRadius === UNSET ? 0 : vary(random, s.endRadius, s.endRadiusVar) - radius;
    return;
  }
  const speed = vary(random, s.speed, s.speedVar);
  floats[at + record.X] = vary(random, s.sourcePosition.x, s.posVar.x);
  floats[at + record.Y] = vary(random, s.sourcePosition.y, s.posVar.y);
  floats[at + record.SPEED_X] = Math.cos(angle * record.TURN) * speed;
  floats[at + record.SPEED_Y] = Math.sin(angle * record.TURN) * speed;
  floats[at + record.RADIAL] = vary(random, s.radialAccel, s.radialAccelVar);
  floats[at + record.TANGENTIAL] = vary(random, s.tangentialAccel, s.tangentialAccelVar);
  if (s.rotationIsDir) floats[at + record.SPIN] = (speed < 0 ? 0.5 : 0) - angle;
}

function varyColor(random: Random, middle: Color4B, variance: Color4B): number {
  return packColor(
    byte(vary(random, middle.r, variance.r)),
    byte(vary(random, middle.g, variance.g)),
    byte(vary(random, middle.b, variance.b)),
    byte(vary(random, middle.a, variance.a)),
  );
}
