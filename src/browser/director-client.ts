import type { Director } from '../director/director.ts';
import type { EventListenerMouse } from '../events/mouse.ts';
import * as internal from '../support/internal.ts';
import type { CanvasAdapter, CanvasClient } from './canvas-adapter.ts';

/** @param onReturn Called when the game comes back from the background. */
export function clientOf(
  director: Director,
  pixelArt: boolean,
  onReturn: () => void,
): CanvasClient {
  const { input } = director;
  const { [internal.switchboard]: switchboard } = director.getEventDispatcher();
  const mouseHandles = (handler: 'onMouseScroll' | 'onMouseDown'): boolean =>
    (switchboard.inOrder('mouse') as EventListenerMouse[]).some(
      (listener) => listener[handler] && switchboard.canHear(listener),
    );

  return {
    designSize: director[internal.screen].settings.designSize,
    pixelArt,
    send(record) {
      if (record.type === 'touch' || record.type === 'mouse') {
        const { x, y } = director.convertToGL(record);
        return input.send({ ...record, x, y });
      }
      input.send(record);
      if (record.type !== 'page') return;
      if (record.phase === 'foreground') onReturn();
      // A hidden page gets no frames, and this may be the game's last chance to save.
      if (record.phase === 'background') input[internal.flush]();
    },
    usesKeys: () => input[internal.usesKeys] || switchboard.has('key'),
    usesMouseButtons: () => mouseHandles('onMouseDown'),
    usesWheelAt: (point) =>
      mouseHandles('onMouseScroll') ||
      input[internal.gestures].chainAt(director.convertToGL(point)).some((on) => on.wants('wheel')),
  };
}

/** Sends a director what has changed on the gamepads, from the moment that its game uses them. */
export function pollGamepads(director: Director, adapter: CanvasAdapter): void {
  const { input } = director;
  const { [internal.controls]: controls } = input;
  const { [internal.switchboard]: switchboard } = director.getEventDispatcher();
  controls.readPads ??= switchboard.inOrder('controller')[0]?.[internal.padReader]?.();
  if (!controls.readPads || !adapter.getGamepads) return;
  for (const record of controls.readPads(adapter.getGamepads())) input.send(record);
}
