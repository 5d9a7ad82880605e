/** A game that makes new mistakes without end must not fill the console, or memory. */
const MOST_WARNINGS = 200;

const given = new Set<string>();

/** Reports a mistake that the old engine carried on after. Each text is shown once. */
export function warnOnce(text: string): void {
  if (given.has(text) || given.size >= MOST_WARNINGS) return;
  given.add(text);
  console.warn(`copra: ${text}`);
}

/** Runs a strict call of the engine's, and turns its refusal into a warning. It must run no game code. */
export function leniently<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    warnOnce(error instanceof Error ? error.message : String(error));
    return undefined;
  }
}

/** For a feature that is left out: the game goes on without it. */
export function unsupported(name: string): void {
  warnOnce(`${name} is not supported, and does nothing.`);
}
