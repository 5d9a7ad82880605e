import { assets } from '../assets/store.ts';
import { BlendFactor, BlendFunc } from '../graphics/material.ts';
import { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Bounds } from '../math/bounds.ts';
import { Mat4 } from '../math/mat4.ts';
import { copyMatrix, IDENTITY, identityMatrix, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import type { Point } from '../math/vec2.ts';
import { setBlendFunc } from '../scene/look.ts';
import { matrixUpTo } from '../scene/matrices.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { type Row, swapHeld } from '../scene/row.ts';
import { worldOf } from '../scene/scrollers.ts';
import { setPosition } from '../scene/transform.ts';
import { frameOf, type Picture } from '../sprites/picture.ts';
import { finite, nonNegative } from '../support/checks.ts';
import { Emission } from './emission.ts';
import { change, EmitterNode, settings } from './emitter-node.ts';
import { ParticleRun } from './particle-run.ts';
import { Pool } from './pool.ts';
import { checked, oneOf, type ParticleOptions, PositionType, UNSET } from './settings.ts';
import { dotTexture } from './textures.ts';

/** After actions and ordinary updates, so that particles are born where the emitter has got to. */
const UPDATE_PRIORITY = 1;

const box = /* @__PURE__ */ new Bounds();
const origin = { x: 0, y: 0 };
const blend = { src: 0, dst: 0 };

/**
 * An emitter and its particles. It runs while it is in a running scene.
 *
 * All chance comes from `director.random`. The node's colour, opacity and shader apply to every
 * particle, and particles turn and scale with the emitter whatever its position type. For free
 * particles, the world is what a camera, a parallax layer or a transition moves, or else the
 * screen. A duration is never less than 1/60 of a second.
 *
 * Out of view, it is simulated and not drawn. Under 64 particles, it shares a draw call with its
 * neighbours. With more, it takes one call, and only births are uploaded. Particles are drawn
 * oldest first. The dead are dropped once they are a fifth of all, and `getStats().quads` counts
 * them until then.
 *
 * Editors write blend functions for straight alpha. So with a source of `SRC_ALPHA`, or with `ONE`
 * and `ONE_MINUS_SRC_ALPHA`, the colour is multiplied once by the texture's alpha and once by the
 * particle's. With any other, it is multiplied by the texture's alone.
 */
export class ParticleSystem extends EmitterNode {
  static readonly DURATION_INFINITY = UNSET;
  static readonly START_SIZE_EQUAL_TO_END_SIZE = UNSET;
  static readonly START_RADIUS_EQUAL_TO_END_RADIUS = UNSET;

  readonly #pool = new Pool(this[settings]);
  readonly #run = new ParticleRun(this.#pool);
  readonly #emission = new Emission(this[settings], this.#pool, () => this.#origin());
  #positionType: PositionType = PositionType.FREE;
  /** Under `FREE`, the world that the particles stay put in. Null is the screen. */
  #world: Row | null = null;
  /** The last result of `#space`. */
  readonly #toSpace = identityMatrix();
  #autoRemoves = false;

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

  /** Changes any number of settings at once. If one is refused, none changes. */
  configure({ position, ...options }: ParticleOptions): void {
    if (position) finite('configure: position', position.x + position.y);
    this.#configure('configure', options);
    if (position) this.setPosition(position);
  }

  // Emitting

  /** Removes every particle, and emits from the beginning. */
  resetSystem(): void {
    this.#emission.restart();
  }

  /** Ends the emitting. The particles live out their lives. */
  stopSystem(): void {
    this.#emission.active = false;
  }

  start(): void {
    this.resetSystem();
  }

  stop(): void {
    this.stopSystem();
  }

  /** False once it is stopped, or its duration is over. */
  isActive(): boolean {
    return this.#emission.active;
  }

  /** Holds the emitting and its duration. The particles go on. */
  pauseEmissions(): void {
    this.#emission.paused = true;
  }

  resumeEmissions(): void {
    this.#emission.paused = false;
  }

  isPaused(): boolean {
    return this.#emission.paused;
  }

  /** A burst of as many as there is room for, also when stopped. Off stage it waits for the stage. */
  addParticles(count: number): void {
    this.#emission.waitingBirths += Math.trunc(nonNegative('addParticles', 'the count', count));
    this.#catchUp();
  }

  /**
   * Skips ahead, so that snow is falling already when it is first seen. Off stage it waits too. It
   * costs as much as simulating that long, or ten lifetimes if that is less.
   */
  prewarm(seconds: number): void {
    this.#emission.waitingSeconds += nonNegative('prewarm', 'the time', seconds);
    this.#catchUp();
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
    this.#setPositionType(oneOf('setPositionType', PositionType, type));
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
    this.#emission.catchUp(random);
    if (dt > 0) this.#emission.step(dt, random);
    if (this.#autoRemoves && !this.#emission.active && this.#pool.count === 0)
      this.removeFromParent();
  }

  override draw(renderer: Renderer, nodeToWorld: Mat4): void {
    // Blend functions are written for textures with straight alpha. Where one would multiply by the
    // alpha, that has been done to the texture already, and is done to the particle's colour too.
    const { src, dst } = this.getBlendFunc();
    const timesAlpha = src === BlendFactor.SRC_ALPHA;
    const covers = src === BlendFactor.ONE && dst === BlendFactor.ONE_MINUS_SRC_ALPHA;
    blend.src = timesAlpha ? BlendFactor.ONE : src;
    blend.dst = dst;
    const { recipe } = this.#run;
    if (this.#pool.count === 0 || !recipe.prepare(this.#space(), timesAlpha || covers)) return;
    // A shader may move the quads anywhere.
    if (!this.getShaderProgram() && recipe.measure(box) && !renderer.isInView(nodeToWorld, box))
      return;
    renderer.drawQuads(this.#run.current(), nodeToWorld, blend);
  }

  /** @internal */
  override [change](key: string, value: unknown): void {
    const all = this[settings];
    const { mode } = all;
    super[change](key, value);
    this.#pool.truncate(all.mode === mode ? all.maxParticles : 0);
  }

  #configure(call: string, options: ParticleOptions): void {
    const { texture, position, blendFunc, positionType, autoRemoveOnFinish, ...rest } = options;
    const changes = Object.entries(rest)
      .filter(([key, value]) => value !== undefined && !FILE_ONLY.includes(key))
      .map(([key, value]) => [key, checked(call, this[settings], key, value)] as const);
    const frame = texture && frameOf(texture);
    if (positionType) oneOf(call, PositionType, positionType);
    // It checks its own value, so it is the first to change.
    if (blendFunc) setBlendFunc(rowOf(this), blendFunc);
    for (const [key, value] of changes) this[change](key, value);
    if (frame) this.#setPicture(frame);
    if (position) setPosition(rowOf(this), position.x, position.y);
    if (positionType) this.#setPositionType(positionType);
    this.#autoRemoves = autoRemoveOnFinish ?? this.#autoRemoves;
  }

  #setPicture(picture: Picture): void {
    const frame = frameOf(picture);
    swapHeld(rowOf(this), this.#run.texture, frame.texture);
    this.#run.setFrame(frame);
  }

  #setPositionType(type: PositionType): void {
    this.#space();
    this.#positionType = type;
    this.#changeSpace();
  }

  /** From the node's space to the one that its particles stay put in. */
  #space(): ReadonlyMatrix {
    if (this.#positionType === PositionType.FREE && worldOf(rowOf(this)) !== this.#world)
      this.#changeSpace();
    return this.#measureSpace();
  }

  /** The particles keep their places around the emitter. */
  #changeSpace(): void {
    const fromOldSpace = new Mat4(this.#toSpace).getInversed();
    this.#world = worldOf(rowOf(this));
    const move = new Mat4(this.#measureSpace()).multiply(fromOldSpace);
    this.#pool.moveOrigins((point) => move.transformPoint(point));
  }

  #measureSpace(): ReadonlyMatrix {
    const row = rowOf(this);
    const type = this.#positionType;
    const space =
      type === PositionType.FREE ? this.#world : type === PositionType.RELATIVE ? row.parent : row;
    return space === row
      ? copyMatrix(this.#toSpace, IDENTITY)
      : matrixUpTo(this.#toSpace, row, space);
  }

  #origin(): Point {
    const matrix = this.#space();
    origin.x = matrix[12];
    origin.y = matrix[13];
    return origin;
  }

  #catchUp(): void {
    const random = this.getDirector()?.random;
    if (random) this.#emission.catchUp(random);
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
