import type { ActionList } from './action-list.ts';
import {
  type ActionTrack,
  type Curve,
  type Glide,
  type Glider,
  OWED,
  PROGRESS,
  RATE,
  ROW_SIZE,
  Seat,
  UNTIL,
} from './action-track.ts';

/** What the action manager needs of an action. */
export interface Runnable {
  run: ActionRun | null;
  getTag(): number;
  /** Starts it on a target, or throws and changes nothing. */
  launch(target: never): void;
  step(dt: number): void;
  isDone(): boolean;
  /** The most parts of it that move at once. */
  width(): number;
  /** Has the run coast, if it can say which parts will be moving until something else is due. */
  forecast(run: ActionRun): void;
  /** Called once when it leaves its list, whether it completed or was stopped. */
  retire(completed: boolean): void;
}

/** The action that counts the time of a run. */
interface Clock {
  credit(seconds: number): void;
}

/** The last stretch of a part is left to a real step, which decides on which frame it ends. */
const NEARLY_OVER = 1 - 1e-6;

/** The forecast being made: the progress of the action it has reached, and that per second. */
export const outlook = { progress: 0, rate: 0, until: 0, seatsTaken: 0 };

/** One running action, as the manager sees it. It has a row of the track for each part that moves. */
export class ActionRun extends Seat {
  readonly action: Runnable;
  readonly list: ActionList;
  /** Seconds on the clock for each second of the manager's. */
  pace = 1;
  /** The seats after its own, if it needs any. */
  readonly #others: Seat[] | null;
  #clock: Clock | null = null;

  constructor(action: Runnable, list: ActionList) {
    super();
    this.action = action;
    this.list = list;
    const length = action.width() - 1;
    this.#others = length > 0 ? Array.from({ length }, () => new Seat()) : null;
  }

  /** @param ended It will not be back, so its places need not be kept. */
  attach(track: ActionTrack | null, ended = false): void {
    this.land();
    for (let i = 0, seat; (seat = this.#seat(i)); i++) {
      seat.owner = this;
      if (ended) seat.track?.remove(seat);
      else seat.track?.excuse(seat);
      (seat.track = track)?.add(seat);
    }
  }

  /** A real step, through the whole action. */
  override step(dt: number): void {
    const { action, list } = this;
    if (list.paused) return;
    this.land();
    action.step(dt);
    if (action.run !== this) return;
    if (action.isDone()) list.remove(action, true);
    else if (this.track && !list.paused) this.#forecast();
  }

  /** Seconds that `clock` has yet to be told of. */
  owedTo(clock: Clock): number {
    if (clock !== this.#clock) return 0;
    return this.track!.numbers[this.rosterIndex * ROW_SIZE + OWED] * this.pace;
  }

  /** Ends any coasting, and brings the action up to date. */
  land(): void {
    const clock = this.#clock;
    if (!clock) return;
    clock.credit(this.owedTo(clock));
    this.#clock = null;
    const track = this.track!;
    for (let i = 0, seat; (seat = this.#seat(i)); i++) {
      seat.glider?.land(track.numbers, seat.rosterIndex * ROW_SIZE);
      seat.glider = null;
      track.clearRow(seat.rosterIndex);
    }
  }

  // The steps of a forecast, from the outermost action to each part that moves.

  /** @param elapsed Of the `duration`, on the clock. */
  takeOff(clock: Clock, elapsed: number, duration: number): void {
    this.#clock = clock;
    outlook.progress = elapsed / duration;
    outlook.rate = this.pace / duration;
  }

  /** Narrows the forecast to a stretch of what it covers. Both are fractions of that. */
  zoom(start: number, length: number): void {
    outlook.progress = (outlook.progress - start) / length;
    outlook.rate /= length;
  }

  bend(curve: Curve): void {
    this.track!.curves[this.#seat(outlook.seatsTaken)!.rosterIndex] = curve;
  }

  /** Sets a column of the row that the next `coast` completes. */
  put(column: number, value: number): void {
    this.track!.numbers[this.#seat(outlook.seatsTaken)!.rosterIndex * ROW_SIZE + column] = value;
  }

  coast<Subject>(glide: Glide<Subject>, subject: Subject, glider: Glider | null = null): void {
    const { progress, rate } = outlook;
    const { glides, subjects, numbers } = this.track!;
    const seat = this.#seat(outlook.seatsTaken++)!;
    const at = seat.rosterIndex * ROW_SIZE;
    // The other seats have their turn later in this frame, and must sit it out.
    numbers[at + OWED] = seat === this ? 0 : Infinity;
    numbers[at + PROGRESS] = progress;
    numbers[at + RATE] = rate;
    outlook.until = Math.min(outlook.until, (NEARLY_OVER - progress) / rate);
    glides[seat.rosterIndex] = glide;
    subjects[seat.rosterIndex] = subject;
    seat.glider = glider;
  }

  #forecast(): void {
    outlook.seatsTaken = 0;
    outlook.until = Infinity;
    this.action.forecast(this);
    for (let i = 0; i < outlook.seatsTaken; i++) {
      this.track!.numbers[this.#seat(i)!.rosterIndex * ROW_SIZE + UNTIL] = outlook.until;
    }
  }

  #seat(index: number): Seat | undefined {
    return index === 0 ? this : this.#others?.at(index - 1);
  }
}
