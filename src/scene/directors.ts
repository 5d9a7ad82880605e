import type { Director } from '../director/director.ts';

/** Oldest first. Held weakly, so that a headless director which is dropped is collected. */
let living: WeakRef<Director>[] = [];
let running: Director | null = null;

export function addDirector(director: Director): void {
  living = [...living.filter((ref) => ref.deref()), new WeakRef(director)];
}

export function removeDirector(director: Director): void {
  living = living.filter((ref) => ref.deref() !== director);
}

/** Notes whose frame is running. @returns The one before, to put back. */
export function setRunningDirector(director: Director | null): Director | null {
  const outer = running;
  running = director;
  return outer;
}

/** The director whose frame is running, else the newest. */
export function currentDirector(): Director | null {
  return running ?? living.findLast((ref) => ref.deref())?.deref() ?? null;
}
