/** CSS pixels that a finger may stray and still click. */
const SLOP = 10;

/**
 * On iOS a long press raises the magnifier, whatever the CSS says, unless the touch's default is
 * prevented. That also cancels its click, which text fields and the page need, so one is made here.
 */
export function preventMagnifier(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let first: Pick<Touch, 'clientX' | 'clientY'> | null = null;

  function onStart(event: TouchEvent): void {
    // A page that has given the canvas another `touch-action` wants to scroll through it.
    if (getComputedStyle(canvas).touchAction !== 'none') return;
    event.preventDefault();
    const [{ clientX, clientY }] = event.changedTouches;
    first = event.touches.length === 1 ? { clientX, clientY } : null;
  }

  function onEnd({ changedTouches: [{ clientX, clientY }] }: TouchEvent): void {
    if (first && Math.hypot(clientX - first.clientX, clientY - first.clientY) <= SLOP)
      canvas.dispatchEvent(new MouseEvent('click', { clientX, clientY, bubbles: true }));
    first = null;
  }

  canvas.addEventListener('touchstart', onStart, { signal, passive: false });
  canvas.addEventListener('touchend', onEnd, { signal });
}
