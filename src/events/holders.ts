import * as internal from '../support/internal.ts';
import type { Controls } from './controls.ts';
import type { Event } from './event.ts';
import type { DeviceInput, TouchInput } from './input.ts';
import type { EventListener } from './listener.ts';
import { owe } from './missed.ts';
import type { Switchboard } from './switchboard.ts';

/** Knows who heard each key, button or stick leave its rest, so that none misses its return. */
export class Holders {
  readonly #byControl = new Map<string, Set<EventListener>>();

  /** Call it before `controls` notes the record, and before its event, if any, is dispatched. */
  follow(
    record: Exclude<DeviceInput, TouchInput>,
    event: Event | undefined,
    switchboard: Switchboard,
    controls: Controls,
  ): void {
    const { type, phase, id, code, button, value } = record as object as Record<
      string,
      string | number
    >;
    if (phase !== 'down' && phase !== 'up' && phase !== 'changed') return;
    const control = [type, id, code, button].join();
    const holders = this.#byControl.get(control) ?? new Set();
    if (phase === 'down' || value) {
      this.#byControl.set(control, holders);
      if (event) event[internal.heardBy] = holders;
      return;
    }
    this.#byControl.delete(control);
    for (const listener of holders)
      if (
        listener[internal.sequence] > 0 &&
        !(switchboard.enabled && switchboard.canHear(listener))
      )
        owe(listener, listener[internal.eventFor]!(record, controls));
  }
}

/** Listeners call this as they make an event, so that a game without any bundles none of it. */
export function followHolders(controls: Controls): void {
  controls.holders ??= new Holders();
}
