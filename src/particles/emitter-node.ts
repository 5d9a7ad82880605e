import type { Color4B, Rgba } from '../math/color.ts';
import type { Point, Vec2 } from '../math/vec2.ts';
import { BlendingNode } from '../sprites/blending-node.ts';
import { checked, defaultSettings, type EmitterMode, rateOf, type Settings } from './settings.ts';

/** @internal */
export const settings = Symbol('settings');
/** @internal */
export const change = Symbol('change');

/**
 * The settings of a `ParticleSystem`, one by one. A change is for the particles born after it.
 * Each `Var` is how far a particle may differ from the setting, either way.
 */
export class EmitterNode extends BlendingNode {
  /** @internal */
  readonly [settings]: Settings = defaultSettings();

  /** Particles per second. Null, the default, is the total over the life: just enough to stay full. */
  setEmissionRate(rate: number | null): void {
    this.#set('setEmissionRate', 'emissionRate', rate);
  }

  getEmissionRate(): number {
    return rateOf(this[settings]);
  }

  /** The most that are alive at once. A lower number removes the excess. */
  setTotalParticles(count: number): void {
    this.#set('setTotalParticles', 'maxParticles', count);
  }

  getTotalParticles(): number {
    return this[settings].maxParticles;
  }

  /** Seconds of emitting, or `DURATION_INFINITY`. */
  setDuration(duration: number): void {
    this.#set('setDuration', 'duration', duration);
  }

  getDuration(): number {
    return this[settings].duration;
  }

  /** A change removes the living particles. */
  setEmitterMode(mode: EmitterMode): void {
    this.#set('setEmitterMode', 'mode', mode);
  }

  getEmitterMode(): EmitterMode {
    return this[settings].mode;
  }

  /** Seconds. */
  setLife(life: number): void {
    this.#set('setLife', 'life', life);
  }

  getLife(): number {
    return this[settings].life;
  }

  setLifeVar(variance: number): void {
    this.#set('setLifeVar', 'lifeVar', variance);
  }

  getLifeVar(): number {
    return this[settings].lifeVar;
  }

  /** Where particles are born, in the emitter's space. Gravity mode only. */
  setSourcePosition(sourcePosition: Point): void {
    this.#set('setSourcePosition', 'sourcePosition', sourcePosition);
  }

  getSourcePosition(): Vec2 {
    return this[settings].sourcePosition;
  }

  setPosVar(variance: Point): void {
    this.#set('setPosVar', 'posVar', variance);
  }

  getPosVar(): Vec2 {
    return this[settings].posVar;
  }

  /** Degrees, anticlockwise from the right. */
  setAngle(angle: number): void {
    this.#set('setAngle', 'angle', angle);
  }

  getAngle(): number {
    return this[settings].angle;
  }

  setAngleVar(variance: number): void {
    this.#set('setAngleVar', 'angleVar', variance);
  }

  getAngleVar(): number {
    return this[settings].angleVar;
  }

  /** The side of the square, in points. */
  setStartSize(startSize: number): void {
    this.#set('setStartSize', 'startSize', startSize);
  }

  getStartSize(): number {
    return this[settings].startSize;
  }

  setStartSizeVar(variance: number): void {
    this.#set('setStartSizeVar', 'startSizeVar', variance);
  }

  getStartSizeVar(): number {
    return this[settings].startSizeVar;
  }

  /** Points, or `START_SIZE_EQUAL_TO_END_SIZE`. */
  setEndSize(endSize: number): void {
    this.#set('setEndSize', 'endSize', endSize);
  }

  getEndSize(): number {
    return this[settings].endSize;
  }

  setEndSizeVar(variance: number): void {
    this.#set('setEndSizeVar', 'endSizeVar', variance);
  }

  getEndSizeVar(): number {
    return this[settings].endSizeVar;
  }

  /** Degrees, clockwise. */
  setStartSpin(startSpin: number): void {
    this.#set('setStartSpin', 'startSpin', startSpin);
  }

  getStartSpin(): number {
    return this[settings].startSpin;
  }

  setStartSpinVar(variance: number): void {
    this.#set('setStartSpinVar', 'startSpinVar', variance);
  }

  getStartSpinVar(): number {
    return this[settings].startSpinVar;
  }

  setEndSpin(endSpin: number): void {
    this.#set('setEndSpin', 'endSpin', endSpin);
  }

  getEndSpin(): number {
    return this[settings].endSpin;
  }

  setEndSpinVar(variance: number): void {
    this.#set('setEndSpinVar', 'endSpinVar', variance);
  }

  getEndSpinVar(): number {
    return this[settings].endSpinVar;
  }

  /** Channels run 0-255, as everywhere else. */
  setStartColor(startColor: Rgba): void {
    this.#set('setStartColor', 'startColor', startColor);
  }

  getStartColor(): Color4B {
    return this[settings].startColor;
  }

  /** Without `a`, the opacity does not vary. */
  setStartColorVar(variance: Rgba): void {
    this.#set('setStartColorVar', 'startColorVar', variance);
  }

  getStartColorVar(): Color4B {
    return this[settings].startColorVar;
  }

  setEndColor(endColor: Rgba): void {
    this.#set('setEndColor', 'endColor', endColor);
  }

  getEndColor(): Color4B {
    return this[settings].endColor;
  }

  setEndColorVar(variance: Rgba): void {
    this.#set('setEndColorVar', 'endColorVar', variance);
  }

  getEndColorVar(): Color4B {
    return this[settings].endColorVar;
  }

  // Gravity mode

  /** Points per second². It also pulls the particles that are alive already. */
  setGravity(gravity: Point): void {
    this.#set('setGravity', 'gravity', gravity);
  }

  getGravity(): Vec2 {
    return this[settings].gravity;
  }

  /** Points per second, at birth. */
  setSpeed(speed: number): void {
    this.#set('setSpeed', 'speed', speed);
  }

  getSpeed(): number {
    return this[settings].speed;
  }

  setSpeedVar(variance: number): void {
    this.#set('setSpeedVar', 'speedVar', variance);
  }

  getSpeedVar(): number {
    return this[settings].speedVar;
  }

  /** Points per second², away from the emitter. */
  setRadialAccel(radialAccel: number): void {
    this.#set('setRadialAccel', 'radialAccel', radialAccel);
  }

  getRadialAccel(): number {
    return this[settings].radialAccel;
  }

  setRadialAccelVar(variance: number): void {
    this.#set('setRadialAccelVar', 'radialAccelVar', variance);
  }

  getRadialAccelVar(): number {
    return this[settings].radialAccelVar;
  }

  /** Points per second², anticlockwise around the emitter. */
  setTangentialAccel(tangentialAccel: number): void {
    this.#set('setTangentialAccel', 'tangentialAccel', tangentialAccel);
  }

  getTangentialAccel(): number {
    return this[settings].tangentialAccel;
  }

  setTangentialAccelVar(variance: number): void {
    this.#set('setTangentialAccelVar', 'tangentialAccelVar', variance);
  }

  getTangentialAccelVar(): number {
    return this[settings].tangentialAccelVar;
  }

  /** Starts each particle with its right side facing the way it goes. */
  setRotationIsDir(rotationIsDir: boolean): void {
    this.#set('setRotationIsDir', 'rotationIsDir', rotationIsDir);
  }

  getRotationIsDir(): boolean {
    return this[settings].rotationIsDir;
  }

  // Radius mode

  /** Points. A particle starts on the side opposite to its angle. */
  setStartRadius(startRadius: number): void {
    this.#set('setStartRadius', 'startRadius', startRadius);
  }

  getStartRadius(): number {
    return this[settings].startRadius;
  }

  setStartRadiusVar(variance: number): void {
    this.#set('setStartRadiusVar', 'startRadiusVar', variance);
  }

  getStartRadiusVar(): number {
    return this[settings].startRadiusVar;
  }

  /** Points, or `START_RADIUS_EQUAL_TO_END_RADIUS`. */
  setEndRadius(endRadius: number): void {
    this.#set('setEndRadius', 'endRadius', endRadius);
  }

  getEndRadius(): number {
    return this[settings].endRadius;
  }

  setEndRadiusVar(variance: number): void {
    this.#set('setEndRadiusVar', 'endRadiusVar', variance);
  }

  getEndRadiusVar(): number {
    return this[settings].endRadiusVar;
  }

  /** Degrees per second, anticlockwise. */
  setRotatePerSecond(rotatePerSecond: number): void {
    this.#set('setRotatePerSecond', 'rotatePerSecond', rotatePerSecond);
  }

  getRotatePerSecond(): number {
    return this[settings].rotatePerSecond;
  }

  setRotatePerSecondVar(variance: number): void {
    this.#set('setRotatePerSecondVar', 'rotatePerSecondVar', variance);
  }

  getRotatePerSecondVar(): number {
    return this[settings].rotatePerSecondVar;
  }

  /** @internal Every change ends here, once it has been checked. */
  [change](key: string, value: unknown): void {
    const all: Partial<Record<keyof Settings, unknown>> = this[settings];
    all[key as keyof Settings] = value;
  }

  #set(call: string, key: keyof Settings, value: unknown): void {
    this[change](key, checked(call, this[settings], key, value));
  }
}
