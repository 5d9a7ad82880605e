import type { ControllerInput, ResizeInput } from '../../events/input.ts';
import { type Gate, gates, setGate } from '../../platform/outside.ts';
import * as internal from '../../support/internal.ts';
import type { Director } from '../director.ts';
import type { InputTap } from '../input.ts';

/**
 * Puts a recorder or a playback between a director and the outside, with nothing held down and no
 * time owed, so that both start alike.
 * @param stop Called if the director is destroyed.
 * @returns A function that takes it out again.
 */
export function takeOver(
  call: string,
  director: Director,
  tap: InputTap,
  gate: Gate,
  stop: () => unknown,
): () => void {
  const { input } = director;
  if (input[internal.tap])
    throw new Error(`${call}: this director is recorded or played back. Stop that first.`);
  input.send({ type: 'page', phase: 'blur' });
  input[internal.flush]();
  director.setFixedStep(director.getFixedStep());
  input[internal.tap] = tap;
  setGate(gate, true);
  const unsubscribe = director.on('destroy', stop);
  return () => {
    if (!gates.has(gate)) return;
    setGate(gate, false);
    input[internal.tap] = null;
    unsubscribe();
  };
}

/** The canvas and the gamepads as they stand. */
export function settingOf({
  [internal.screen]: screen,
  input,
}: Director): (ResizeInput | ControllerInput)[] {
  const { frameSize, pixelRatio } = screen.settings;
  const controllers = Array.from(input[internal.controls].pads.values(), (pad) => pad.connection);
  if (!frameSize) return controllers;
  const { width, height } = frameSize;
  return [{ type: 'resize', width, height, pixelRatio }, ...controllers];
}
