/** The stored form of a run. A later release may add to it under a higher version, and reads this one. */
import type { ControllerInput, InputRecord, ResizeInput } from '../../events/input.ts';

export const FORMAT = 'copra-recording';
export const VERSION = 1;

/** A frame that starts with input or, without `dt`, input that came between frames. */
export interface InputStep {
  readonly dt?: number;
  readonly input: readonly InputRecord[];
}

/** A load or a sound ended between frames. */
export interface EndStep {
  readonly ended: 'load' | 'sound';
  readonly name: string;
  /** How many of this kind and name had been started before it. */
  readonly nth: number;
  /** The message, if it failed. */
  readonly error?: string;
}

/** A number is a frame of that many seconds. */
export type RecordedStep = number | InputStep | EndStep;

export interface Recording {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly seed: number;
  /** Where the seed's sequence had got to. */
  readonly randomState: number;
  /** How things stood at the start: the canvas, if there was one, and the gamepads. */
  readonly setting: readonly (ResizeInput | ControllerInput)[];
  /** What `readOutside` gave, by name and in order. `{}` stands for `undefined`. */
  readonly reads: Readonly<Record<string, readonly { value?: unknown }[]>>;
  /** Lengths of system text, by CSS font and by text, each time that it was measured. */
  readonly measures?: Readonly<Record<string, Readonly<Record<string, readonly number[]>>>>;
  readonly steps: readonly RecordedStep[];
}

/** Tells loads and sounds of one name apart. @returns A function that gives each its `nth`. */
export function counter(): (kind: string, name: string) => number {
  const counts = new Map<string, number>();
  return (kind, name) => {
    const nth = counts.get(`${kind} ${name}`) ?? 0;
    counts.set(`${kind} ${name}`, nth + 1);
    return nth;
  };
}

/** As it will read back from a file. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
