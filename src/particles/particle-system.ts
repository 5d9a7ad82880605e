import { assets } from '../assets/store.ts';
import { BlendFactor, BlendFunc } from '../graphics/material.ts';
import { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Mat4 } from '../math/mat4.ts';
import { IDENTITY, identityMatrix, type ReadonlyMatrix } from '../math/matrix.ts';
import type { Random } from '../math/random.ts';
import type { RectLike } from '../math/rect.ts';
import { setBlendFunc } from '../scene/look.ts';
import { matrixUpTo } from '../scene/matrices.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { swapHeld } from '../scene/row.ts';
import { setPosition } from '../scene/transform.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { nonNegative } from '../support/checks.ts';
import { change, EmitterNode, settings } from './emitter-node.ts';
import { ParticleRun } from './particle-run.ts';
import { Pool } from './pool.ts';
import { oneOf, type ParticleOptions, PositionType, UNSET } from './settings.ts';
import { dotTexture } from './textures.ts';

/** Seconds. Editors emit for a whole frame, however short the duration, and files rely on it. */
const FRAME = 1 / 60;
/** After actions and ordinary updates, so that particles are born where the emitter has got to. */
const UPDATE_PRIORITY = 1;

const space = /* @__PURE__ */ identityMatrix();
const origin = { x: 0, y: 0 };
const blend = { src: 0, dst: 0 };

/** An emitter and its particles. It runs while it is in a running scene. */
export class ParticleSystem extends EmitterNode {
  static readonly DURATION_INFINITY = UNSET;
  static readonly START_SIZE_EQUAL_TO_END_SIZE = UNSET;
  static readonly START_RADIUS_EQUAL_TO_END_RADIUS = UNSET;

  readonly #pool = new Pool(this[settings]);
  readonly #run = new ParticleRun(this.#pool);
  #positionType: PositionType = PositionType.FREE;
  #autoRemoves = false;
  #active = true;
  #emissionsPaused = false;
  #elapsed = 0;
  /** The part of the next particle that is due already. */
  #due = 0;
  /** What was asked for off stage, where there is no randomness to do it with. */
  #waitingBirths = 0;
  #waitingSeconds = 0;

  static createWithTotalParticles<T extends ParticleSystem>(
    this: new (count: number) => T,
    count: number,
  ): T {
    return (this as unknown as typeof ParticleSystem).create(count) as T;
  }

  /** @param source The name of a loaded particle file, options, or the number of particles. */
  constructor(source: string | number | ParticleOptions = {}) {
    super();
    swapHeld(rowOf(this), null, this.#run);
    const options = optionsOf(source);
    this.#configure('ParticleSystem', { ...options, texture: options.texture ?? dotTexture() });
  }

  /** Changes any number of settings at once. */
  configure(options: ParticleOptions): void {
    this.#configure('configure', { ...options, position: undefined });
    if (options.position) this.setPosition(options.position);
  }

  // Emitting

  /** Removes every particle, and emits from the beginning. */
  resetSystem(): void {
    this.#active = true;
    this.#elapsed = this.#due = this.#waitingBirths = this.#waitingSeconds = 0;
    this.#pool.truncate(0);
  }

  /** Ends the emitting. The particles live out their lives. */
  stopSystem(): void {
    this.#active = false;
  }

  start(): void {
    this.resetSystem();
  }

  stop(): void {
    this.stopSystem();
  }

  /** False once it is stopped, or its duration is over. */
  isActive(): boolean {
    return this.#active;
  }

  /** Holds the emitting and its duration. The particles go on. */
  pauseEmissions(): void {
    this.#emissionsPaused = true;
  }

  resumeEmissions(): void {
    this.#emissionsPaused = false;
  }

  isPaused(): boolean {
    return this.#emissionsPaused;
  }

  /** A burst of as many as there is room for, also when stopped. Off stage it waits for the stage. */
  addParticles(count: number): void {
    const births = Math.trunc(nonNegative('addParticles', 'the count', count));
    const random = this.getDirector()?.random;
    if (random) this.#emit(births, random, 0, 0);
    else this.#waitingBirths += births;
  }

  /** Skips ahead, so that snow is falling already when it is first seen. Off stage it waits too. */
  prewarm(seconds: number): void {
    this.#waitingSeconds += nonNegative('prewarm', 'the time', seconds);
    const random = this.getDirector()?.random;
    if (random) this.#catchUp(random);
  }

  getParticleCount(): number {
    return this.#pool.count;
  }

  isFull(): boolean {
    return this.#pool.count >= this[settings].maxParticles;
  }

  /** Has the node remove itself once it has stopped and its last particle is gone. */
  setAutoRemoveOnFinish(removes: boolean): void {
    this.#autoRemoves = removes;
  }

  isAutoRemoveOnFinish(): boolean {
    return this.#autoRemoves;
  }

  /** The living particles stay where they are, and follow the new rule from there. */
  setPositionType(type: PositionType): void {
    this.#setPositionType('setPositionType', type);
  }

  getPositionType(): PositionType {
    return this.#positionType;
  }

  // Look

  /** Any picture will do. It is stretched over each particle's square. */
  setTexture(picture: Picture): void {
    this.#setPicture(picture);
  }

  getTexture(): Texture2D {
    return this.#run.texture;
  }

  setDisplayFrame(frame: Picture): void {
    this.setTexture(frame);
  }

  /** @param rect Pixels from the texture's top left. */
  setTextureWithRect(texture: Texture2D, rect: RectLike): void {
    this.setTexture(new SpriteFrame(texture, rect));
  }

  setBlendAdditive(additive: boolean): void {
    this.setBlendFunc(additive ? BlendFunc.ADDITIVE : BlendFunc.ALPHA_PREMULTIPLIED);
  }

  isBlendAdditive(): boolean {
    const { src, dst } = this.getBlendFunc();
    return src === BlendFactor.SRC_ALPHA && dst === BlendFactor.ONE;
  }

  // Hooks

  override onEnter(): void {
    this.scheduleUpdateWithPriority(UPDATE_PRIORITY);
    super.onEnter();
  }

  override update(dt: number): void {
    super.update(dt);
    const random = this.getDirector()?.random;
    if (!random) return this.prewarm(dt);
    this.#catchUp(random);
    if (dt > 0) this.#step(dt, random);
    if (this.#autoRemoves && !this.#active && this.#pool.count === 0) this.removeFromParent();
  }

  override draw(renderer: Renderer, nodeToWorld: Mat4): void {
    // Blend functions are written for textures with straight alpha. Where one would multiply by the
    // alpha, that has been done to the texture already, and is done to the particle's colour too.
    const { src, dst } = this.getBlendFunc();
    const timesAlpha = src === BlendFactor.SRC_ALPHA;
    const covers = src === BlendFactor.ONE && dst === BlendFactor.ONE_MINUS_SRC_ALPHA;
    blend.src = timesAlpha ? BlendFactor.ONE : src;
    blend.dst = dst;
    if (!this.#run.recipe.prepare(this.#space(), timesAlpha || covers)) return;
    renderer.drawQuads(this.#run.current(), nodeToWorld, blend);
  }

  /** @internal */
  override [change](call: string, key: string, value: unknown): void {
    const all = this[settings];
    const { mode } = all;
    super[change](call, key, value);
    this.#pool.truncate(all.mode === mode ? all.maxParticles : 0);
  }

  #configure(call: string, options: ParticleOptions): void {
    const { texture, position, blendFunc, positionType, autoRemoveOnFinish, ...rest } = options;
    for (const [key, value] of Object.entries(rest)) {
      if (value !== undefined && !FILE_ONLY.includes(key)) this[change](call, key, value);
    }
    if (texture) this.#setPicture(texture);
    if (position) setPosition(rowOf(this), position.x, position.y);
    if (blendFunc) setBlendFunc(rowOf(this), blendFunc);
    if (positionType) this.#setPositionType(call, positionType);
    this.#autoRemoves = autoRemoveOnFinish ?? this.#autoRemoves;
  }

  #setPicture(picture: Picture): void {
    const frame = frameOf(picture);
    swapHeld(rowOf(this), this.#run.texture, frame.texture);
    this.#run.setFrame(frame);
  }

  #setPositionType(call: string, type: PositionType): void {
    const toOldSpace = new Mat4(this.#space());
    this.#positionType = oneOf(call, PositionType, type);
    const move = new Mat4(this.#space()).multiply(toOldSpace.getInversed());
    this.#pool.moveOrigins((point) => move.transformPoint(point));
  }

  /** From the node's space to the one that its particles stay put in. Valid until the next call. */
  #space(): ReadonlyMatrix {
    if (this.#positionType === PositionType.GROUPED) return IDENTITY;
    const row = rowOf(this);
    return matrixUpTo(space, row, this.#positionType === PositionType.FREE ? null : row.parent);
  }

  #catchUp(random: Random): void {
    this.#emit(this.#waitingBirths, random, 0, 0);
    for (let left = this.#waitingSeconds; left > 0; left -= FRAME) {
      this.#step(Math.min(left, FRAME), random);
    }
    this.#waitingBirths = this.#waitingSeconds = 0;
  }

  #step(dt: number, random: Random): void {
    this.#pool.advance(dt);
    if (!this.#active || this.#emissionsPaused) return;
    const { duration } = this[settings];
    const left = duration < 0 ? Infinity : Math.max(duration, FRAME) - this.#elapsed;
    const seconds = Math.max(Math.min(dt, left), 0);
    const rate = this.getEmissionRate();
    this.#elapsed += dt;
    this.#active = left > dt;
    if (rate === Infinity) return this.#emit(Infinity, random, dt, 0);
    const due = this.#due + rate * seconds;
    // The slack keeps a rounding error from costing a burst its last particle.
    const births = Math.floor(due + 1e-9);
    // If there is no room for all, it is the earliest that are never born.
    const skipped = Math.max(births - this.#room(), 0);
    this.#emit(births, random, dt - (1 + skipped - this.#due) / rate, 1 / rate);
    this.#due = due - births;
  }

  #room(): number {
    return this[settings].maxParticles - this.#pool.count;
  }

  #emit(count: number, random: Random, age: number, interval: number): void {
    const births = Math.min(count, this.#room());
    if (births <= 0) return;
    const matrix = this.#space();
    origin.x = matrix[12];
    origin.y = matrix[13];
    this.#pool.emit(births, origin, random, age, interval);
  }
}

/** In what `parseParticles` returns, and of use only to a loader. */
const FILE_ONLY = ['textureFileName', 'textureImageData'];

export function optionsOf(source: string | number | ParticleOptions): ParticleOptions {
  if (typeof source === 'string') return assets.get('particle effect', source);
  return typeof source === 'number' ? { maxParticles: source } : source;
}

/** The class that Cocos code makes. Here every particle system draws quads. */
export class ParticleSystemQuad extends ParticleSystem {}
