import type { Overlay } from '../../platform/overlay.ts';
import type { Control } from './control.ts';
import type { Host } from './host.ts';
import { standOf, standsOf } from './stands.ts';

/** Frames between looks at all the widgets, while the focus rests. */
const INTERVAL = 12;
/** Frames that scrolling may put that look off: moving elements costs more than drawing the widgets. */
const LONGEST_DELAY = 120;

/** Decides when the page's elements follow the widgets. */
export class Mirror {
  readonly overlay: Overlay;
  readonly #host: Host;
  #framesLeft = 0;
  #framesDelayed = 0;
  #isFocusStale = false;
  /** As of the last look. */
  #focused: Control | null = null;
  #screen: unknown;

  constructor(host: Host, overlay: Overlay) {
    this.#host = host;
    this.overlay = overlay;
    host.director.on('afterDraw', () => this.#follow());
    host.director.on('destroy', () => overlay.destroy());
  }

  /** Has all the widgets looked at after this frame. */
  hurry(): void {
    this.#framesLeft = 0;
  }

  noteFocusedChange(): void {
    this.#isFocusStale = true;
  }

  noteScrolling(): void {
    if (this.#framesLeft > 0 && this.#framesDelayed++ < LONGEST_DELAY) this.#framesLeft++;
  }

  #follow(): void {
    const { overlay } = this;
    const host = this.#host;
    const { current } = host.focus;
    const { screen } = host.director;
    if (this.#framesLeft-- <= 0 || current !== this.#focused || screen !== this.#screen) {
      this.#framesLeft = INTERVAL;
      this.#framesDelayed = 0;
      this.#focused = current;
      this.#screen = screen;
      overlay.show(overlay.isShown() ? standsOf(host) : []);
    } else if (current && (this.#isFocusStale || current.behaviour.types)) {
      // The input that is typed into is visible, so it follows its field in every frame.
      if (current.describe()) overlay.update(standOf(current, true));
    }
    this.#isFocusStale = false;
  }
}
