import type { Director } from '../director/director.ts';
import { FIRST_AXIS } from '../events/input.ts';

/** A stick at rest reports up to this much. */
const DEAD_ZONE = 0.1;

/** @returns A function that sends a director what has changed on the gamepads since its last call. */
export function gamepadPoller(director: Director): () => void {
  const { input } = director;
  const { switchboard } = director.getEventDispatcher();
  /** The values of each connected gamepad, by code. */
  const known = new Map<number, Map<number, number>>();
  const type = 'controller';

  return () => {
    if (!(input.usesControllers ||= switchboard.has(type))) return;
    let pads: (Gamepad | null)[] = [];
    try {
      pads = navigator.getGamepads();
    } catch {
      // An insecure page has none, and an embedding page may forbid them.
    }
    for (const id of known.keys())
      if (!pads[id] && known.delete(id)) input.send({ type, phase: 'disconnected', id });

    pads.forEach((pad, id) => {
      if (!pad) return;
      if (!known.has(id)) {
        known.set(id, new Map());
        input.send({ type, phase: 'connected', id, name: pad.id });
      }
      const values = known.get(id)!;
      const report = (code: number, raw: number): void => {
        const value = Math.abs(raw) < DEAD_ZONE ? 0 : Math.round(raw * 1000) / 1000;
        if (value === (values.get(code) ?? 0)) return;
        values.set(code, value);
        input.send({ type, phase: 'changed', id, code, value });
      };
      pad.buttons.forEach(({ value }, button) => report(button, value));
      pad.axes.forEach((value, axis) => report(FIRST_AXIS + axis, value));
    });
  };
}
