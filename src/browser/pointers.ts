import type { Director } from '../director/director.ts';
import type { EventListenerMouse } from '../events/mouse.ts';
import type { TouchPhase } from '../events/touch.ts';
import type { Vec2 } from '../math/vec2.ts';

/** CSS pixels for each `deltaMode` of a wheel: pixels, lines, pages. */
const WHEEL_UNITS = [1, 100 / 3, 800];

/** Sends a director the fingers, pens and mouse on its canvas. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  director: Director,
  signal: AbortSignal,
): void {
  const { input } = director;
  const { switchboard } = director.getEventDispatcher();
  /** Pointer ids by touch id, which is the lowest that is free. */
  const touches: (number | undefined)[] = [];
  let buttons = 0;

  // Offsets are in the canvas's own space: the browser has undone transforms, borders and scrolling.
  function locate({ offsetX, offsetY }: MouseEvent): Vec2 {
    const { paddingLeft, paddingTop } = getComputedStyle(canvas);
    const [left, top] = [parseFloat(paddingLeft) || 0, parseFloat(paddingTop) || 0];
    return director.convertToGL({ x: offsetX - left, y: offsetY - top });
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerId } = event;
    const { x, y } = locate(event);
    const lost = type === 'pointercancel' || type === 'lostpointercapture';
    // A second mouse button comes as a move, and a button pressed off the canvas is not ours.
    const ours = type === 'pointerdown' || buttons !== 0 || touches.includes(pointerId);
    const now = ours && !lost ? event.buttons : 0;
    if (type === 'pointerdown') {
      canvas.focus({ preventScroll: true });
      if (event.isTrusted && !document.pointerLockElement) canvas.setPointerCapture(pointerId);
    }

    if (event.pointerType === 'mouse') {
      if (type === 'pointerleave') input.send({ type: 'mouse', phase: 'leave', x, y });
      if (type === 'pointermove') input.send({ type: 'mouse', phase: 'move', x, y });
      for (let button = 0; button < 5; button++) {
        const phase = (now >> button) & 1 ? 'down' : 'up';
        if (((now ^ buttons) >> button) & 1) input.send({ type: 'mouse', phase, x, y, button });
      }
      buttons = now;
    }

    let id = touches.indexOf(pointerId);
    let phase: TouchPhase = now & 1 ? 'moved' : lost ? 'cancelled' : 'ended';
    if (id < 0) {
      if ((now & 1) === 0) return;
      for (id = 0; touches[id] !== undefined;) id++;
      phase = 'began';
    }
    touches[id] = now & 1 ? pointerId : undefined;
    input.send({ type: 'touch', phase, id, x, y });
  }

  function onWheel(event: WheelEvent): void {
    const location = locate(event);
    const unit = WHEEL_UNITS[event.deltaMode];
    const [scrollX, scrollY] = [event.deltaX * unit, event.deltaY * unit];
    input.send({ type: 'mouse', phase: 'scroll', x: location.x, y: location.y, scrollX, scrollY });
    if (
      mouseHandles('onMouseScroll') ||
      input.gestures.chainAt(location).some((on) => on.wants('wheel'))
    )
      event.preventDefault();
  }

  function mouseHandles(handler: 'onMouseScroll' | 'onMouseDown'): boolean {
    const listeners = switchboard.inOrder('mouse') as EventListenerMouse[];
    return listeners.some((listener) => listener[handler] && switchboard.canHear(listener));
  }

  function onContextMenu(event: Event): void {
    // A long press on a touch screen asks for the menu too.
    if (mouseHandles('onMouseDown') || touches.some((id) => id !== undefined))
      event.preventDefault();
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
  canvas.addEventListener('contextmenu', onContextMenu, { signal });
}
