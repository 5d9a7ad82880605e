import type { Director } from '../director/director.ts';

/** Sends a director what has changed on the gamepads, from the moment that its game minds them. */
export function pollGamepads(director: Director): void {
  const { input } = director;
  const { controls } = input;
  const { switchboard } = director.getEventDispatcher();
  controls.readPads ??= switchboard.inOrder('controller')[0]?.padReader?.();
  if (!controls.readPads) return;
  let pads: (Gamepad | null)[] = [];
  try {
    pads = navigator.getGamepads();
  } catch {
    // An insecure page has none, and an embedding page may forbid them.
  }
  for (const record of controls.readPads(pads)) input.send(record);
}
