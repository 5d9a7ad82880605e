import { clamp } from '../../math/scalar.ts';
import { dockBelow } from './dock.ts';

/** Where a floating panel would hide most of the game. */
const NARROW = '(max-width: 700px)';

/** Floats a panel over the page, or docks it below the canvas while the window is narrow. */
export function floatOrDock(
  panel: HTMLElement,
  header: HTMLElement,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): void {
  const narrow = matchMedia(NARROW);
  let undock: (() => void) | null = null;
  function place(): void {
    undock?.();
    panel.classList.toggle('docked', narrow.matches);
    panel.classList.toggle('floating', !narrow.matches);
    undock = narrow.matches ? dockBelow(canvas, panel) : null;
  }
  place();
  narrow.addEventListener('change', place, { signal });
  signal.addEventListener('abort', () => undock?.());
  dragBy(header, panel);
}

/** Lets a panel be moved by its header, which stays in the window. */
function dragBy(header: HTMLElement, panel: HTMLElement): void {
  header.onpointerdown = (press) => {
    if ((press.target as Element).matches('button, .docked *')) return;
    const { right, top, width } = panel.getBoundingClientRect();
    header.setPointerCapture(press.pointerId);
    header.onpointermove = ({ clientX, clientY }) => {
      const x = clamp(innerWidth - right - clientX + press.clientX, 0, innerWidth - width);
      const y = clamp(top + clientY - press.clientY, 0, innerHeight - header.offsetHeight);
      panel.style.setProperty('--right', `${x}px`);
      panel.style.setProperty('--top', `${y}px`);
    };
  };
  header.onlostpointercapture = () => (header.onpointermove = null);
}
