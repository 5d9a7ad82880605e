/**
 * A game's callback may throw while the engine is halfway through a job. The engine holds the
 * exception, finishes the job so that its state stays whole, and throws it to the job's caller.
 *
 *     const mark = faultMark();
 *     for (const hook of hooks) attempt(hook, dt);
 *     throwFaults(mark);
 */
const faults: unknown[] = [];

export function faultMark(): number {
  return faults.length;
}

export function holdFault(error: unknown): void {
  faults.push(error);
}

export function attempt<T>(callback: (argument: T) => unknown, argument: T): void {
  try {
    callback(argument);
  } catch (error) {
    faults.push(error);
  }
}

/** Throws what was held since `mark`: the exception itself, or an AggregateError of several. */
export function throwFaults(mark: number): void {
  if (faults.length <= mark) return;
  const held = faults.splice(mark);
  if (held.length === 1) throw held[0];
  throw new AggregateError(held, `${held.length} callbacks threw. The first: ${String(held[0])}`);
}
