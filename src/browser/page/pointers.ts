import type { TouchPhase } from '../../events/touch.ts';
import type { Point } from '../../math/vec2.ts';
import type { CanvasClient } from '../canvas-adapter.ts';
import { locate } from './locate.ts';

/** CSS pixels for each `deltaMode` of a wheel: pixels, lines, pages. */
const WHEEL_UNITS = [1, 100 / 3, 800];

/** Where it last was. */
interface Pointer extends Point {
  readonly pointerId: number;
}

/** Sends a game the fingers, pens and mouse on its canvas. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  client: CanvasClient,
  signal: AbortSignal,
): void {
  /** By touch id, which is the lowest that is free. */
  const touches: (Pointer | undefined)[] = [];
  /** The mouse or pen that was last heard of, and its buttons. */
  let mouse: Pointer | undefined;
  let buttons = 0;

  function onPointer(event: PointerEvent): void {
    const { type, pointerId } = event;
    let id = touches.findIndex((touch) => touch?.pointerId === pointerId);
    const isMouse = mouse?.pointerId === pointerId;
    const held = touches[id] ?? (isMouse && buttons ? mouse : undefined);
    const lost = type === 'pointercancel' || type === 'lostpointercapture';
    if (lost && !held) return;
    // A pointer that is lost has no place worth the name.
    const { x, y } = lost ? held! : locate(canvas, event);
    // A second mouse button comes as a move, and a button pressed off the canvas is not ours.
    const now = (type === 'pointerdown' || held) && !lost ? event.buttons : 0;
    if (type === 'pointerdown') {
      canvas.focus({ preventScroll: true });
      if (event.isTrusted && !document.pointerLockElement) canvas.setPointerCapture(pointerId);
    }

    // A pen is a mouse too. Of the two, the one that holds a button keeps the cursor.
    if (event.pointerType !== 'touch' && (isMouse || !buttons)) {
      mouse = { pointerId, x, y };
      if (type === 'pointerleave') client.send({ type: 'mouse', phase: 'leave', x, y });
      if (type === 'pointermove') client.send({ type: 'mouse', phase: 'move', x, y });
      for (let button = 0; button < 5; button++) {
        const phase = (now >> button) & 1 ? 'down' : 'up';
        if (((now ^ buttons) >> button) & 1) client.send({ type: 'mouse', phase, x, y, button });
      }
      buttons = now;
    }

    let phase: TouchPhase = now & 1 ? 'moved' : lost ? 'cancelled' : 'ended';
    if (id < 0) {
      if ((now & 1) === 0) return;
      for (id = 0; touches[id];) id++;
      phase = 'began';
    }
    // A change of pressure or of buttons comes as a move too.
    if (phase === 'moved' && held!.x === x && held!.y === y) return;
    touches[id] = now & 1 ? { pointerId, x, y } : undefined;
    client.send({ type: 'touch', phase, id, x, y });
  }

  function onWheel(event: WheelEvent): void {
    const location = locate(canvas, event);
    // In this order: asked for the mode first, Firefox counts in lines, of which a notch has 3 or 6.
    const { deltaX, deltaY, deltaMode } = event;
    const unit = WHEEL_UNITS[deltaMode];
    const { x, y } = location;
    client.send({
      type: 'mouse',
      phase: 'scroll',
      x,
      y,
      scrollX: deltaX * unit,
      scrollY: deltaY * unit,
    });
    if (client.usesWheelAt(location)) event.preventDefault();
  }

  /** The browser has its own uses for the other buttons: a menu, scrolling, leaving the page. */
  function onButton(event: MouseEvent): void {
    if (event.button === 0 && event.type !== 'contextmenu') return;
    // A long press on a touch screen asks for the menu too.
    if (client.usesMouseButtons() || touches.some(Boolean)) event.preventDefault();
  }

  for (const type of ['down', 'move', 'up', 'cancel', 'leave'] as const)
    canvas.addEventListener(`pointer${type}`, onPointer, { signal });
  canvas.addEventListener('lostpointercapture', onPointer, { signal });
  // That is where it goes when the canvas is taken out of the page under a finger.
  document.addEventListener(
    'lostpointercapture',
    (event) => event.target === document && onPointer(event),
    { signal },
  );
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  for (const type of ['contextmenu', 'mousedown', 'mouseup'] as const)
    canvas.addEventListener(type, onButton, { signal });
}
