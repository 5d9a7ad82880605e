import type { Point } from '../../math/vec2.ts';

let offsetsIncludeBorder: boolean | undefined;

/** The CSS `zoom` of an element and all those around it. */
export function zoomOf(element: Element | null): number {
  if (!element) return 1;
  // WebKit lacks the first.
  return (
    element.currentCSSZoom ??
    (Number(getComputedStyle(element).zoom) || 1) * zoomOf(element.parentElement)
  );
}

/** Where an event on a canvas is, in its own CSS pixels from the top left of its picture. */
export function locate(canvas: HTMLCanvasElement, { offsetX, offsetY }: MouseEvent): Point {
  // In offsets the browser has undone transforms and scrolling, but not the zoom.
  const zoom = zoomOf(canvas);
  const style = getComputedStyle(canvas);
  const inset = (border: string, padding: string): number =>
    (parseFloat(padding) || 0) +
    (parseFloat(border) && (offsetsIncludeBorder ??= probeOffsets()) ? parseFloat(border) : 0);
  return {
    x: offsetX / zoom - inset(style.borderLeftWidth, style.paddingLeft),
    y: offsetY / zoom - inset(style.borderTopWidth, style.paddingTop),
  };
}

/** WebKit measures from outside an element's border, and the others from inside it. */
function probeOffsets(): boolean {
  const probe = document.documentElement.appendChild(document.createElement('div'));
  probe.style.cssText = 'position:fixed;left:0;border:40px solid';
  const event = new MouseEvent('probe', { clientX: 10 });
  probe.dispatchEvent(event);
  const isOutside = event.offsetX > 0;
  probe.remove();
  return isOutside;
}
