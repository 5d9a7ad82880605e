export interface Describable {
  getDescription(): string;
}

/** A value as an error message shows it: "5" is told from 5, and a class from its instances. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return `the function ${value.name}`.trim();
  if (typeof value !== 'object' || !value) return String(value);
  return Array.isArray(value)
    ? `[${value.join(', ')}]`
    : `an instance of ${value.constructor?.name}`;
}

export function notFinite(call: string, value: unknown, subject?: Describable): TypeError {
  const who = subject ? ` for ${subject.getDescription()}` : '';
  return new TypeError(`${call}: expected a finite number${who}, got ${show(value)}.`);
}

/** Returns `value`, or throws an error that names the call and its subject. */
export function finite(call: string, value: number | undefined, subject?: Describable): number {
  if (!Number.isFinite(value)) throw notFinite(call, value, subject);
  return value as number;
}

export function nonNegative(call: string, what: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new RangeError(`${call}: ${what} must be a finite number, 0 or more; got ${show(value)}.`);
}
