import { nonNegative, show } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import { Agenda, ownAgenda, type Updatable } from './agenda.ts';
import type { TimerArguments, TimerCallback, TimerKey } from './timer.ts';
import { Timetable } from './timetable.ts';

/** Cocos's scheduler also takes whether to pause the target, before the key. */
type PausingArguments =
  | [interval: number, paused: boolean, key?: string]
  | [interval: number, repeat: number, delay: number, paused: boolean, key?: string];

/**
 * Runs updates and timers. Nodes own theirs and bring them along while they run; any other object
 * can be a target too. A scheduler of your own runs when you call `update`, or when you schedule
 * it on another: `director.getScheduler().scheduleUpdate(slowMotion)`.
 */
export class Scheduler {
  /** The priority at which a director's actions run. `unscheduleAll` leaves it alone. */
  static readonly PRIORITY_SYSTEM = -(2 ** 31);

  /** @internal */
  timetable = new Timetable();
  /** @internal Agendas that wait off stage, but that bulk removals should reach. */
  waiting: () => Agenda[] = () => [];
  #agendas = new WeakMap<object, Agenda>();

  getTimeScale(): number {
    return this.timetable.timeScale;
  }

  /** Below 1 is slow motion. At 0 updates are still called, with no time. */
  setTimeScale(scale: number): void {
    this.timetable.timeScale = nonNegative('setTimeScale', 'the scale', scale);
  }

  /** @param dt Seconds, before the time scale. */
  update(dt: number): void {
    const mark = faultMark();
    this.timetable.run(nonNegative('update', 'dt', dt) * this.timetable.timeScale);
    throwFaults(mark);
  }

  /** Calls `target.update(dt)` every frame. Lower priorities go first. */
  scheduleUpdate(target: Updatable, priority = 0, paused = false): void {
    if (typeof target?.update !== 'function') {
      throw new TypeError('scheduleUpdate: the target has no update method.');
    }
    this.#agendaOf(target).scheduleUpdate(priority);
    if (paused) this.pauseTarget(target);
  }

  unscheduleUpdate(target: Updatable): void {
    this.#agendaOf(target).unscheduleUpdate();
  }

  schedule(
    callback: TimerCallback,
    target: object,
    ...options: TimerArguments | PausingArguments
  ): void {
    const timing = options.filter((option) => typeof option !== 'boolean') as TimerArguments;
    this.#agendaOf(target).schedule(callback, timing);
    if (options.some((option) => option === true)) this.pauseTarget(target);
  }

  isScheduled(key: TimerKey, target: object): boolean {
    return this.#agendaOf(target).isScheduled(key);
  }

  unschedule(key: TimerKey, target: object): void {
    this.#agendaOf(target).unschedule(key);
  }

  unscheduleAllForTarget(target: object): void {
    this.#agendaOf(target).clear();
  }

  /** Reaches covered scenes too. */
  unscheduleAll(): void {
    for (const agenda of [...this.#gameAgendas(), ...this.waiting()]) agenda.clear();
  }

  /** Holds the target's update and timers, but not its actions. */
  pauseTarget(target: object): void {
    this.#agendaOf(target).paused = true;
  }

  resumeTarget(target: object): void {
    this.#agendaOf(target).paused = false;
  }

  isTargetPaused(target: object): boolean {
    return this.#agendaOf(target).paused;
  }

  /** @returns The targets that were running, for `resumeTargets`. */
  pauseAllTargets(): object[] {
    const running = this.#gameAgendas().filter((agenda) => !agenda.paused);
    for (const agenda of running) agenda.paused = true;
    return running.map((agenda) => agenda.target);
  }

  resumeTargets(targets: Iterable<object>): void {
    for (const target of targets) this.resumeTarget(target);
  }

  /** @internal Makes a stand-in, which took work off stage, one with the real scheduler. */
  mergeInto(real: Scheduler): void {
    for (const agenda of this.timetable.agendas()) real.#agendaOf(agenda.target).absorb(agenda);
    if (this.getTimeScale() !== 1) real.setTimeScale(this.getTimeScale());
    this.timetable = real.timetable;
    this.waiting = real.waiting;
    this.#agendas = real.#agendas;
  }

  #gameAgendas(): Agenda[] {
    const all = [...this.timetable.agendas()];
    return all.filter((agenda) => agenda.priority !== Scheduler.PRIORITY_SYSTEM);
  }

  #agendaOf(target: object): Agenda {
    if (Object(target) !== target) {
      throw new TypeError(`Scheduler: expected an object as the target, got ${show(target)}.`);
    }
    if (ownAgenda in target) return (target[ownAgenda] as () => Agenda)();
    let agenda = this.#agendas.get(target);
    if (!agenda) {
      this.#agendas.set(target, (agenda = new Agenda(target)));
      agenda.attach(this.timetable);
    }
    return agenda;
  }
}
