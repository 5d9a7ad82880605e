import type { Gate } from '../../platform/outside.ts';
import * as internal from '../../support/internal.ts';
import type { Director } from '../director.ts';
import type { Input, InputTap } from '../input.ts';
import {
  asStored,
  counter,
  FORMAT,
  type RecordedStep,
  type Recording,
  VERSION,
} from './recording.ts';
import { settingOf, takeOver } from './takeover.ts';

/**
 * Notes all that reaches a director from now on. Make it before the game is built, so that a
 * playback can start from the same place. Loads, sounds and `readOutside` belong to no director, so
 * it notes those of the whole page.
 */
export class Recorder {
  readonly #start: Pick<Recording, 'seed' | 'randomState' | 'setting'>;
  readonly #steps: RecordedStep[] = [];
  readonly #reads = new Map<string, { value?: unknown }[]>();
  readonly #measures = new Map<string, Record<string, number[]>>();
  readonly #count = counter();
  readonly #release: () => void;
  readonly #input: Input;
  #stopped = false;

  constructor(director: Director) {
    this.#input = director.input;
    this.#release = takeOver('Recorder', director, this.#tap, this.#gate, () => this.stop());
    const { random } = director;
    this.#start = {
      seed: random.getSeed(),
      randomState: random.getState(),
      setting: settingOf(director),
    };
  }

  /** The run so far, ready for `JSON.stringify`. Recording goes on. */
  getRecording(): Recording {
    const reads = Object.fromEntries(this.#reads);
    return asStored({
      format: FORMAT,
      version: VERSION,
      ...this.#start,
      reads,
      measures: this.#measures.size > 0 ? Object.fromEntries(this.#measures) : undefined,
      steps: this.#steps,
    });
  }

  stop(): Recording {
    this.#stopped = true;
    this.#release();
    return this.getRecording();
  }

  readonly #tap: InputTap = (batch, dt) => {
    const { [internal.redact]: redact } = this.#input;
    if (batch.length > 0)
      this.#steps.push({ dt, input: asStored(redact ? batch.map(redact) : batch) });
    else if (dt !== undefined) this.#steps.push(dt);
    return batch;
  };

  readonly #gate: Gate = {
    end: (ended, name, deliver) => {
      const nth = this.#count(ended, name);
      return (failure) => {
        const error = failure ? ((failure as Error).message ?? 'failed') : undefined;
        if (!this.#stopped) this.#steps.push({ ended, name, nth, error });
        deliver(failure);
      };
    },
    measure: (font, text, length) => {
      if (!this.#measures.has(font)) this.#measures.set(font, Object.create(null));
      (this.#measures.get(font)![text] ??= []).push(length);
      return length;
    },
    read: (name, read) => {
      const value = read();
      if (!this.#reads.has(name)) this.#reads.set(name, []);
      this.#reads.get(name)!.push(asStored({ value }));
      return value;
    },
  };
}
