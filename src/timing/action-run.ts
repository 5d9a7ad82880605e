import type { ActionList } from './action-list.ts';
import {
  type ActionTrack,
  type Curve,
  type Glide,
  OWED,
  PROGRESS,
  RATE,
  ROW_SIZE,
} from './action-track.ts';

/** What the action manager needs of an action. */
export interface Runnable {
  run: ActionRun | null;
  getTag(): number;
  /** Starts it on a target, or throws and changes nothing. */
  launch(target: never): void;
  step(dt: number): void;
  isDone(): boolean;
  /** Has the run coast, if only one part will be moving until something else is due. */
  forecast(run: ActionRun): void;
  /** Called once when it leaves its list, whether it completed or was stopped. */
  retire(completed: boolean): void;
}

/** The action that counts the time of a run. */
interface Clock {
  credit(seconds: number): void;
}

/** A part that takes back what its glide has changed in its own columns. */
interface Glider {
  land(numbers: Float64Array, at: number): void;
}

/** One running action, as the manager sees it. It keeps its row of the track up to date. */
export class ActionRun {
  readonly action: Runnable;
  readonly list: ActionList;
  /** Seconds on the clock for each second of the manager's. */
  pace = 1;
  #track: ActionTrack | null = null;
  #index = -1;
  #clock: Clock | null = null;
  #glider: Glider | null = null;

  constructor(action: Runnable, list: ActionList) {
    this.action = action;
    this.list = list;
  }

  get rosterIndex(): number {
    return this.#index;
  }

  set rosterIndex(index: number) {
    if (index !== this.#index) this.#track!.moveRow(this.#index, index);
    this.#index = index;
  }

  attach(track: ActionTrack | null): void {
    this.land();
    this.#track?.remove(this);
    (this.#track = track)?.add(this);
  }

  /** A real step, through the whole action. */
  step(dt: number): void {
    const { action, list } = this;
    if (list.paused) return;
    this.land();
    action.step(dt);
    if (action.run !== this) return;
    if (action.isDone()) list.remove(action, true);
    else if (this.#track && !list.paused) action.forecast(this);
  }

  /** Ends any coasting, and brings the action up to date. */
  land(): void {
    const clock = this.#clock;
    if (!clock) return;
    const { numbers } = this.#track!;
    const at = this.#index * ROW_SIZE;
    clock.credit(numbers[at + OWED] * this.pace);
    this.#glider?.land(numbers, at);
    this.#clock = this.#glider = null;
    this.#track!.clearRow(this.#index);
  }

  // The steps of a forecast, from the outermost action to the part that moves.

  /** @param elapsed Of the `duration`, on the clock. */
  takeOff(clock: Clock, elapsed: number, duration: number): void {
    const { numbers } = this.#track!;
    const at = this.#index * ROW_SIZE;
    this.#clock = clock;
    numbers[at + OWED] = 0;
    numbers[at + PROGRESS] = elapsed / duration;
    numbers[at + RATE] = this.pace / duration;
  }

  /** Narrows the forecast to a stretch of what it covers. Both are fractions of that. */
  zoom(start: number, length: number): void {
    const { numbers } = this.#track!;
    const at = this.#index * ROW_SIZE;
    numbers[at + PROGRESS] = (numbers[at + PROGRESS] - start) / length;
    numbers[at + RATE] /= length;
  }

  bend(curve: Curve): void {
    this.#track!.curves[this.#index] = curve;
  }

  coast<Subject>(glide: Glide<Subject>, subject: Subject): void {
    this.#track!.glides[this.#index] = glide;
    this.#track!.subjects[this.#index] = subject;
  }

  /** Sets one of the glide's own columns. */
  put(column: number, value: number): void {
    this.#track!.numbers[this.#index * ROW_SIZE + column] = value;
  }

  landOn(glider: Glider): void {
    this.#glider = glider;
  }
}
