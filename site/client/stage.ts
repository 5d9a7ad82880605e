import { addressOf } from './addresses.ts';
import { make } from './dom.ts';
import type { Fault, Files, Host, HostFrame } from './player/host.ts';

export const playerAddress = (name: string): string => addressOf(`examples/play.html?${name}`);

/**
 * Runs one example at a time, each in a frame of its own. Removing a frame ends all that its
 * program began: loads, timers, sounds, workers and the WebGL context.
 */
export class Stage {
  readonly #element: HTMLElement;
  #frame: HostFrame | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Shows that an example is on its way, over its thumbnail. */
  prepare(thumbnail: string | undefined): void {
    this.stop();
    this.#element.style.setProperty('--poster', thumbnail ? `url("${thumbnail}")` : 'none');
    this.#element.dataset.state = 'loading';
  }

  /** @param files In place of the example's own. */
  run(name: string, files?: Files, onFault?: (fault: Fault) => void): void {
    this.stop();
    const { dataset } = this.#element;
    const host: Host = {
      files,
      onFault,
      onState(state) {
        if (dataset.state !== 'failed') dataset.state = state;
      },
    };
    const frame = make('iframe', {
      src: playerAddress(name),
      title: 'The running example',
      allow: 'autoplay; fullscreen; gamepad',
    });
    this.#frame = Object.assign(frame, { copraHost: host });
    dataset.state = 'loading';
    this.#element.prepend(frame);
  }

  stop(): void {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#element.dataset.state = 'stopped';
  }

  /** Gives the example the keys. */
  focus(): void {
    this.#frame?.focus({ preventScroll: true });
  }
}
