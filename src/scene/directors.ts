import type { Director } from '../director/director.ts';
import { type Enrolled, Roster } from '../support/roster.ts';

type Entry = WeakRef<Director> & Enrolled;

/** Oldest first. Held weakly, so that a headless director which is dropped is collected. */
const living = /* @__PURE__ */ new Roster<Entry>();
const collected = /* @__PURE__ */ new FinalizationRegistry<Entry>((entry) => living.remove(entry));
let running: Director | null = null;

/** @returns A function that takes it off the list again. */
export function addDirector(director: Director): () => void {
  const entry = Object.assign(new WeakRef(director), { rosterIndex: -1 });
  living.add(entry);
  collected.register(director, entry);
  return () => living.remove(entry);
}

/** Notes whose frame is running. @returns The one before, to put back. */
export function setRunningDirector(director: Director | null): Director | null {
  const outer = running;
  running = director;
  return outer;
}

/** The director whose frame is running, else the newest. */
export function currentDirector(): Director | null {
  return running ?? living.items.findLast((entry) => entry?.deref())?.deref() ?? null;
}
