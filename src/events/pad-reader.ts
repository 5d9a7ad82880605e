import { type ControllerInput, FIRST_AXIS } from './input.ts';

/** A stick at rest reports up to this much. */
const DEAD_ZONE = 0.1;
const type = 'controller';
/** Of the standard gamepad: two for each stick. */
const STICK_AXES = 4;
/** An axis that reads less than this is near its middle. */
const NEAR_MIDDLE = 0.5;

/** What the engine reads of the web's `Gamepad`. */
export interface GamepadState {
  readonly id: string;
  /** `standard`, the default, if its buttons and axes are in the order of `Controller.Key`. */
  readonly mapping?: string;
  readonly buttons: readonly { readonly value: number }[];
  readonly axes: readonly number[];
}

/** Takes the gamepads as they are, and gives what has changed since its last call. */
export type PadReader = (pads: readonly (GamepadState | null)[]) => ControllerInput[];

export function padReader(): PadReader {
  /** Each connected gamepad, with its values by code. */
  const known = new Map<number, { name: string; values: Map<number, number> }>();

  return (pads) => {
    const changes: ControllerInput[] = [];
    // While the page was hidden, another may have taken a gamepad's place.
    for (const [id, { name }] of known)
      if (pads[id]?.id !== name && known.delete(id))
        changes.push({ type, phase: 'disconnected', id });

    pads.forEach((pad, id) => {
      if (!pad) return;
      if (!known.has(id)) {
        known.set(id, { name: pad.id, values: new Map() });
        changes.push({ type, phase: 'connected', id, name: pad.id });
      }
      const { values } = known.get(id)!;
      const report = (code: number, raw: number): void => {
        const value = Math.abs(raw) < DEAD_ZONE ? 0 : Math.round(raw * 1000) / 1000;
        if (value !== (values.get(code) ?? 0))
          changes.push({ type, phase: 'changed', id, code, value });
        values.set(code, value);
      };
      pad.buttons.forEach(({ value }, button) => report(button, value));
      const { mapping = 'standard' } = pad;
      pad.axes.forEach((value, axis) => {
        if (mapping === 'standard') return report(FIRST_AXIS + axis, value);
        // Of an unknown layout, only the first two axes can be trusted to be a stick.
        const code = FIRST_AXIS + (axis < 2 ? axis : STICK_AXES + axis - 2);
        // Triggers and pedals rest at an end, and a hat beyond it.
        if (values.has(code) || Math.abs(value) < NEAR_MIDDLE)
          report(code, Math.abs(value) > 1.01 ? 0 : value);
      });
    });
    return changes;
  };
}
