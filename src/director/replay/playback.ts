import { type ControllerInput, type InputRecord } from '../../events/input.ts';
import type { Ending, Gate } from '../../platform/outside.ts';
import * as internal from '../../support/internal.ts';
import type { Director } from '../director.ts';
import type { InputTap } from '../input.ts';
import { parseRecording } from './parse.ts';
import { asStored, counter, type EndStep, type Recording } from './recording.ts';
import { settingOf, takeOver } from './takeover.ts';

/** A load or a sound that the game has started, and whose end is held back. */
interface HeldWork {
  readonly deliver: Ending;
  /** Gives the failure, if any, once it has really ended. */
  readonly outcome: Promise<unknown>;
}

/** Loads and sounds do not say which director they are for, so only one playback can hold them. */
let busy = false;

/**
 * Feeds a director a recording in place of the outside. Make it where the recorder was made, build
 * the game as it was built then, without awaiting its loads, and call `run` or `step`. Promises
 * settle between frames, as they do in a page, so code that awaits actions and loads replays too.
 * The player is not heard until the playback ends or is stopped.
 */
export class Playback {
  readonly #director: Director;
  readonly #recording: Recording;
  readonly #release: () => void;
  readonly #count = counter();
  readonly #held = new Map<string, HeldWork>();
  /** Ends that came before the game had started what they end. */
  readonly #early = new Map<string, EndStep>();
  /** The real canvas and gamepads, kept for when the playback is over. */
  readonly #live: InputRecord[];
  #batch: readonly InputRecord[] = [];
  #next = 0;
  #stepping = false;
  #stopped = false;

  /** @param recording As text, or as parsed JSON. One that is damaged or too new throws. */
  constructor(director: Director, recording: string | object) {
    this.#recording = asStored(parseRecording(recording));
    if (busy) throw new Error('Playback: another is under way. Run it to its end, or stop it.');
    this.#director = director;
    this.#release = takeOver('Playback', director, this.#tap, this.#gate, () => this.stop());
    this.#live = settingOf(director);
    busy = true;
    director[internal.setDriven](true);

    const { seed, randomState, setting } = this.#recording;
    director.random.setSeed(seed);
    director.random.setState(randomState);
    const resize = setting.find((record) => record.type === 'resize');
    director[internal.changeScreen]({
      frameSize: resize ?? null,
      pixelRatio: resize?.pixelRatio ?? 1,
    });
    const { [internal.controls]: controls } = director.input;
    controls.pads.clear();
    for (const record of setting) if (isConnection(record)) controls.note(record);
  }

  isDone(): boolean {
    return this.#stopped;
  }

  /**
   * Plays to the end, and rejects if the game throws.
   * A `speed` of 1 is the pace at which it was recorded. By default it does not wait.
   */
  async run({ speed = Infinity } = {}): Promise<void> {
    if (!(speed > 0)) throw new RangeError(`run: the speed must be above 0; got ${speed}.`);
    try {
      for (let due = performance.now(); !this.#stopped;) {
        const seconds = await this.step();
        // After a stall it goes on at its pace, and does not rush to catch up.
        due = Math.max(due + (seconds * 1000) / speed, performance.now() - 100);
        const wait = due - performance.now();
        if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      }
    } finally {
      this.stop();
    }
  }

  /** Plays up to and including the next frame. @returns The seconds that it stood for. */
  async step(): Promise<number> {
    if (this.#stepping) throw new Error('step: the last step has not finished. Await it.');
    this.#stepping = true;
    const { steps } = this.#recording;
    let dt: number | undefined;
    try {
      if (this.#next === 0) await settle();
      while (dt === undefined && !this.#stopped && this.#next < steps.length) {
        const step = steps[this.#next++];
        if (typeof step === 'number') this.#play([], (dt = step));
        else if ('ended' in step) await this.#end(step);
        else this.#play(step.input, (dt = step.dt));
        await settle();
      }
    } finally {
      this.#stepping = false;
      if (this.#next === steps.length) this.stop();
    }
    return dt ?? 0;
  }

  /** Hands the game back to the player. */
  stop(): void {
    if (this.#stopped) return;
    this.#stopped = true;
    busy = false;
    this.#release();
    for (const { outcome, deliver } of this.#held.values()) void outcome.then(deliver);
    const { input } = this.#director;
    input.send({ type: 'page', phase: 'blur' });
    for (const record of settingOf(this.#director))
      if (isConnection(record)) input.send({ ...record, phase: 'disconnected' });
    for (const record of this.#live) input.send(record);
    this.#director[internal.setDriven](false);
  }

  #play(batch: readonly InputRecord[], dt: number | undefined): void {
    this.#batch = batch;
    if (dt === undefined) this.#director.input[internal.flush]();
    else this.#director.mainLoop(dt);
  }

  async #end(step: EndStep): Promise<void> {
    const key = keyOf(step.ended, step.name, step.nth);
    const work = this.#held.get(key);
    if (!this.#held.delete(key)) return void this.#early.set(key, step);
    await finish(work!, step);
  }

  readonly #tap: InputTap = (live) => {
    this.#live.push(...live.filter((record) => record.type === 'resize' || isConnection(record)));
    const batch = this.#batch;
    this.#batch = [];
    return batch;
  };

  readonly #gate: Gate = {
    end: (kind, name, deliver) => {
      const key = keyOf(kind, name, this.#count(kind, name));
      let end!: Ending;
      const work = { deliver, outcome: new Promise((resolve) => (end = resolve)) };
      const early = this.#early.get(key);
      if (early) void settle().then(() => finish(work, early));
      else this.#held.set(key, work);
      return end;
    },
    measure: (font, text, length) => {
      const lengths = this.#recording.measures?.[font]?.[text];
      if (!Array.isArray(lengths)) return length;
      return lengths[this.#count(font, text)] ?? lengths.at(-1) ?? length;
    },
    read: (name) => {
      const { reads } = this.#recording;
      const answer = Object.hasOwn(reads, name) && reads[name][this.#count('read', name)];
      if (answer) return answer.value;
      throw new Error(
        `readOutside: the recording has no further answer for "${name}". The game has taken another course.`,
      );
    },
  };
}

function keyOf(kind: string, name: string, nth: number): string {
  return `${kind} ${nth} ${name}`;
}

function isConnection(record: InputRecord): record is ControllerInput {
  return record.type === 'controller' && record.phase !== 'changed';
}

/** A load must really have ended, as the game needs its data. A sound need not even have played. */
async function finish({ deliver, outcome }: HeldWork, { ended, error }: EndStep): Promise<void> {
  if (error !== undefined) deliver(new Error(error));
  else deliver(ended === 'load' ? await outcome : undefined);
}

/** Lets every pending promise run, as between two real frames. A timer would take a millisecond. */
function settle(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
