import type { CanvasClient } from '../canvas-adapter.ts';

/** Where keys belong to the page, or to another game. */
const TAKES_KEYS = 'input, textarea, select, :read-write, canvas[data-copra]';
/** These take only Space and Enter. */
const PRESSABLE = 'button, a[href], summary';
/** By `key`: what scrolls a page, and what opens Firefox's quick find and so takes the focus. */
const DISTURBS = /^([ /']$|Arrow|Page|Home|End)/;

/** Sends a game the keys that are not meant for something else on the page. */
export function listenToKeys(
  canvas: HTMLCanvasElement,
  client: CanvasClient,
  signal: AbortSignal,
): void {
  const down = new Set<string>();

  function onKeyDown(event: KeyboardEvent): void {
    const { code, key } = event;
    const target = event.composedPath()[0] as Element;
    const others = /Space|Enter/.test(code) ? `${TAKES_KEYS}, ${PRESSABLE}` : TAKES_KEYS;
    if (target === canvas) {
      const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
      if (client.usesKeys() && !isShortcut && DISTURBS.test(key)) event.preventDefault();
    } else if (!canvas.isConnected || target.matches?.(others)) {
      return;
    }
    if (!code || (event.repeat && down.has(code))) return;
    down.add(code);
    client.send({ type: 'key', phase: 'down', code, key });
  }

  function onKeyUp({ code, key, shiftKey }: KeyboardEvent): void {
    if (down.delete(code)) client.send({ type: 'key', phase: 'up', code, key });
    // macOS reports no release while Command is held, and Windows only one for both Shifts.
    for (const other of down) {
      if (key === 'Meta' || (key === 'Shift' && !shiftKey && other.startsWith(key))) {
        down.delete(other);
        client.send({ type: 'key', phase: 'up', code: other });
      }
    }
  }

  addEventListener('keydown', onKeyDown, { signal });
  // Captured, so that nothing on the page can stop a release from arriving.
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  addEventListener('blur', () => down.clear(), { signal });
}
