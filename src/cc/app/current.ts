/** The old engine had one director for the page. This is it. */
import type * as copra from '../../index.ts';

let running: copra.Director | null = null;
const waiting: ((director: copra.Director) => void)[] = [];

/** Null until `cc.game.run` has made it. */
export function findDirector(): copra.Director | null {
  return running;
}

export function getDirector(): copra.Director {
  if (running) return running;
  throw new Error('The game has not started. Call cc.game.run(), and build in cc.game.onStart.');
}

/** Calls back now, or as soon as there is a director. */
export function withDirector(callback: (director: copra.Director) => void): void {
  if (running) callback(running);
  else waiting.push(callback);
}

export function setDirector(director: copra.Director | null): void {
  running = director;
  if (director) for (const callback of waiting.splice(0)) callback(director);
}
