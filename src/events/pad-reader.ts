import { type ControllerInput, FIRST_AXIS } from './input.ts';

/** A stick at rest reports up to this much. */
const DEAD_ZONE = 0.1;
const type = 'controller';

/** Takes the gamepads as they are, and gives what has changed since its last call. */
export type PadReader = (pads: readonly (Gamepad | null)[]) => ControllerInput[];

export function padReader(): PadReader {
  /** Each connected gamepad, with its values by code. */
  const known = new Map<number, { name: string; values: Map<number, number> }>();

  return (pads) => {
    const news: ControllerInput[] = [];
    // While the page was hidden, another may have taken a gamepad's place.
    for (const [id, { name }] of known)
      if (pads[id]?.id !== name && known.delete(id)) news.push({ type, phase: 'disconnected', id });

    pads.forEach((pad, id) => {
      if (!pad) return;
      if (!known.has(id)) {
        known.set(id, { name: pad.id, values: new Map() });
        news.push({ type, phase: 'connected', id, name: pad.id });
      }
      const { values } = known.get(id)!;
      const report = (code: number, raw: number): void => {
        const value = Math.abs(raw) < DEAD_ZONE ? 0 : Math.round(raw * 1000) / 1000;
        if (value === (values.get(code) ?? 0)) return;
        values.set(code, value);
        news.push({ type, phase: 'changed', id, code, value });
      };
      pad.buttons.forEach(({ value }, button) => report(button, value));
      pad.axes.forEach((value, axis) => report(FIRST_AXIS + axis, value));
    });
    return news;
  };
}
