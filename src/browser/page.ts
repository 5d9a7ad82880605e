import type { Director } from '../director/director.ts';

/** Tells a director when its page loses the focus, is hidden, or is shown again. */
export function listenToPage({ input }: Director, signal: AbortSignal): void {
  addEventListener('blur', () => input.send({ type: 'page', phase: 'blur' }), { signal });
  document.addEventListener(
    'visibilitychange',
    () => {
      input.send({ type: 'page', phase: document.hidden ? 'background' : 'foreground' });
      // A hidden page gets no frames, and this may be the game's last chance to save.
      if (document.hidden) input.flush();
    },
    { signal },
  );
}
