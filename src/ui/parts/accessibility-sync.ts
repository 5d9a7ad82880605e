import type { Overlay, ElementState } from '../../platform/overlay.ts';
import type { Control } from './control.ts';
import { inReadingOrder, isInside } from './focus.ts';
import type { WidgetManager } from './widget-manager.ts';
import { elementStateOf } from './element-state.ts';

/** Frames between rounds of all the widgets, while the focus rests. */
const INTERVAL = 12;
/** Frames that scrolling may put a round off: moving elements costs more than drawing the widgets. */
const LONGEST_DELAY = 120;
/** The most widgets that one frame sees to, besides the one with the focus. */
const BATCH = 64;

/** Decides when the page's elements follow the widgets. */
export class AccessibilitySync {
  readonly overlay: Overlay;
  readonly #manager: WidgetManager;
  /** The widgets on stage that have something to say. */
  readonly #described = new Set<Control>();
  #isHurried = true;
  #framesLeft = 0;
  #framesDelayed = 0;
  #isFocusStale = false;
  /** The widgets of the round under way, whose turn it is, and how many turns are left. */
  #round: Control[] = [];
  #turn = 0;
  #turnsLeft = 0;
  /** As of the start of the round. */
  #focused: Control | null = null;
  #screen: unknown;

  constructor(manager: WidgetManager, overlay: Overlay) {
    this.#manager = manager;
    this.overlay = overlay;
    manager.director.on('afterDraw', () => this.#follow());
    manager.director.on('destroy', () => overlay.destroy());
  }

  add(control: Control): void {
    if (control.behaviour.describe || control.onClick) this.#described.add(control);
  }

  remove(control: Control): void {
    this.#described.delete(control);
  }

  /** Has a round start after this frame. */
  hurry(): void {
    this.#isHurried = true;
  }

  noteFocusedChange(): void {
    this.#isFocusStale = true;
  }

  noteScrolling(): void {
    if (this.#framesLeft > 0 && this.#framesDelayed++ < LONGEST_DELAY) this.#framesLeft++;
  }

  #follow(): void {
    const { focus, director } = this.#manager;
    const { current } = focus;
    const isDue = this.#turnsLeft === 0 && this.#framesLeft-- <= 0;
    if (isDue || this.#isHurried || current !== this.#focused || director.screen !== this.#screen) {
      this.#startRound();
    } else {
      // The input that is typed into is visible, so it follows its field in every frame.
      if (current && (this.#isFocusStale || current.behaviour.types) && current.describe())
        this.overlay.updateFocused(elementStateOf(current));
      if (this.#turnsLeft > 0) this.overlay.update(this.#takeBatch());
    }
    this.#isFocusStale = false;
  }

  #startRound(): void {
    const manager = this.#manager;
    const round = (this.#round = this.overlay.isShown() ? this.#perceived() : []);
    // One that interrupts another goes on from there, or the last widgets might never have a turn.
    if (this.#turnsLeft === 0 || this.#turn >= round.length) this.#turn = 0;
    this.#turnsLeft = round.length;
    this.#isHurried = false;
    this.#framesLeft = INTERVAL;
    this.#framesDelayed = 0;
    this.#focused = manager.focus.current;
    this.#screen = manager.director.screen;
    const focused = round.find((control) => control === this.#focused);
    const ids = round.map(({ id }) => id);
    this.overlay.show(ids, this.#takeBatch(), focused && elementStateOf(focused));
  }

  #perceived(): Control[] {
    const modal = this.#manager.focus.modal();
    const isPerceived = (control: Control): boolean =>
      (!!control.behaviour.describe || !!control.onClick) &&
      !control.silent &&
      control.isShown() &&
      isInside(control, modal);
    return inReadingOrder([...this.#described].filter(isPerceived));
  }

  #takeBatch(): ElementState[] {
    const round = this.#round;
    const states: ElementState[] = [];
    for (; this.#turnsLeft > 0 && states.length < BATCH; this.#turnsLeft--) {
      const control = round[this.#turn];
      this.#turn = (this.#turn + 1) % round.length;
      if (control.manager === this.#manager && control.describe())
        states.push(elementStateOf(control));
    }
    if (this.#turnsLeft === 0) round.length = 0;
    return states;
  }
}
