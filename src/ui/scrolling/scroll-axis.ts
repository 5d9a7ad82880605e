import { clamp, lerp } from '../../math/scalar.ts';

/** Per second: a throw keeps 1/e of its speed after 1/FRICTION seconds. */
const FRICTION = 2.6;
/** Radians per second of the spring that pulls it back from beyond an end. */
const STIFFNESS = 14;
/** How closely it follows a finger just beyond an end. */
const GIVE = 0.55;
/** Points per second. */
const AT_REST = 8;
const FASTEST = 8000;

interface Glide {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly slows: boolean;
  elapsed: number;
}

/** Scrolling along one axis. The motion is solved exactly, so it is the same at any frame rate. */
export class ScrollAxis {
  /** Points from the left or the top of the content. Outside 0 to `range` while it bounces. */
  offset = 0;
  range = 0;
  /** Of the view. */
  length = 0;
  velocity = 0;
  enabled = false;
  bounces = true;
  /** Where a finger would have taken it, but for the ends. Null while none holds it. */
  #pull: number | null = null;
  #glide: Glide | null = null;

  /** An offset that the new range leaves outside is brought in at once. */
  resize(length: number, contentLength: number): void {
    const range = Math.max(0, contentLength - length);
    this.length = length;
    if (range === this.range) return;
    this.range = range;
    if (this.#pull === null) this.offset = Math.min(this.offset, range);
  }

  /** Negative before the start, positive past the end. */
  excess(): number {
    return this.offset - this.#within(this.offset);
  }

  canMove(way: number): boolean {
    return this.enabled && (way < 0 ? this.offset > 0 : way > 0 && this.offset < this.range);
  }

  isMoving(): boolean {
    return this.#pull === null && (!!this.#glide || this.velocity !== 0 || this.excess() !== 0);
  }

  /** Where it will come to rest, if it glides. */
  goal(): number {
    return this.#glide?.to ?? this.offset;
  }

  stop(): void {
    this.velocity = 0;
    this.#glide = null;
  }

  grab(): void {
    this.stop();
    const excess = this.excess();
    const slack = Math.max(0.01, 1 - Math.abs(excess) / (this.length || 1));
    this.#pull = this.offset - excess + excess / GIVE / slack;
  }

  pull(distance: number): void {
    if (this.#pull === null || !this.enabled) return;
    const pull = this.#pull + distance;
    const inside = this.#within(pull);
    const beyond = this.bounces ? (pull - inside) * GIVE : 0;
    this.#pull = this.bounces ? pull : inside;
    this.offset = inside + beyond / (1 + Math.abs(beyond) / (this.length || 1));
  }

  release(velocity: number): void {
    this.#pull = null;
    this.velocity = this.enabled ? clamp(velocity, -FASTEST, FASTEST) : 0;
  }

  /** @param seconds 0 jumps. */
  goTo(offset: number, seconds = 0, slows = true): void {
    this.stop();
    const to = this.#within(offset);
    if (seconds > 0 && this.#pull === null)
      this.#glide = { from: this.offset, to, seconds, slows, elapsed: 0 };
    else this.offset = to;
    if (this.#pull !== null) this.#pull = to;
  }

  step(dt: number): void {
    if (!this.isMoving()) return;
    if (this.#glide) this.#stepGlide(this.#glide, dt);
    else if (this.excess() === 0) this.#coast(dt);
    else this.#spring(this.#within(this.offset), dt);
  }

  #stepGlide(glide: Glide, dt: number): void {
    const t = Math.min(1, (glide.elapsed += dt) / glide.seconds);
    const to = this.#within(glide.to);
    this.offset = t === 1 ? to : lerp(glide.from, to, glide.slows ? 1 - (1 - t) ** 3 : t);
    if (t === 1) this.#glide = null;
  }

  #coast(dt: number): void {
    const { offset, velocity } = this;
    const kept = Math.exp(-FRICTION * dt);
    const reached = offset + (velocity * (1 - kept)) / FRICTION;
    this.offset = this.#within(reached);
    if (this.offset === reached) {
      this.velocity = Math.abs(velocity * kept) < AT_REST ? 0 : velocity * kept;
      return;
    }
    // It meets an end within this step, and the spring has the rest of the time.
    const arriving = velocity - FRICTION * (this.offset - offset);
    this.velocity = this.bounces ? arriving : 0;
    if (this.bounces) this.#spring(this.offset, dt + Math.log(arriving / velocity) / FRICTION);
  }

  /** Critically damped, so that it comes back without swinging. */
  #spring(end: number, dt: number): void {
    const excess = this.offset - end;
    const drift = this.velocity + STIFFNESS * excess;
    const decay = Math.exp(-STIFFNESS * dt);
    const next = (excess + drift * dt) * decay;
    this.velocity = (this.velocity - STIFFNESS * drift * dt) * decay;
    this.offset = end + next;
    if (Math.abs(next) < 0.1 && Math.abs(this.velocity) < AT_REST) this.goTo(end);
  }

  #within(offset: number): number {
    return clamp(offset, 0, this.range) + 0;
  }
}
