import type { ElementState, Overlay } from '../../platform/overlay.ts';
import * as internal from '../../support/internal.ts';
import type { Control } from './control.ts';
import { drawnWidgets } from './drawn-widgets.ts';
import { elementStateOf, isNearScreen } from './element-state.ts';
import { inReadingOrder, isInside } from './focus.ts';
import type { WidgetManager } from './widget-manager.ts';

/** Frames between passes, while the focus rests. */
const INTERVAL = 12;
/** Frames that scrolling may put a pass off: moving elements costs more than drawing the widgets. */
const LONGEST_DELAY = 120;
/** The most widgets that one frame sees to, besides the one with the focus. */
const BATCH = 64;
/** With more widgets than this on stage, only those in view have elements. */
const CROWD = 500;

/**
 * Keeps the page's elements true to the widgets. It looks again at intervals, since any node above a
 * widget may have moved or hidden it without the widget's knowing.
 */
export class AccessibilitySync {
  readonly overlay: Overlay;
  readonly #manager: WidgetManager;
  /** The widgets on stage that have something to say. */
  readonly #described = new Set<Control>();
  /** Those whose elements are right for as long as they stay off the screen. */
  readonly #parked = new Set<Control>();
  /** Those that have elements and are still to be updated, next first. */
  #queue = new Set<Control>();
  #tabStops = new Set<Control>();
  /** Those of them in lists, which stop being so when the focus moves. */
  #listStops = new Set<Control>();
  #isFocusChanged = false;
  #isHurried = true;
  #framesLeft = 0;
  #framesDelayed = 0;
  /** As of the start of the last pass. */
  #focused: Control | null = null;
  #modal: Control | undefined;
  #screen: unknown;

  constructor(manager: WidgetManager, overlay: Overlay) {
    this.#manager = manager;
    this.overlay = overlay;
    manager.director.on('afterDraw', () => this.#follow());
    manager.director.on('destroy', () => overlay.destroy());
  }

  add(control: Control): void {
    if (control.behaviour.describe || control.onClick) this.#described.add(control);
    this.noteChange(control);
  }

  remove(control: Control): void {
    for (const set of [this.#described, this.#parked, this.#queue]) set.delete(control);
  }

  /** Has the next pass update the widgets that are off the screen too. */
  invalidate(): void {
    this.#parked.clear();
  }

  /** Has a pass start after this frame. */
  hurry(): void {
    this.#isHurried = true;
  }

  noteChange(control: Control): void {
    this.#parked.delete(control);
    this.#isFocusChanged ||= control === this.#focused;
  }

  noteScrolling(): void {
    if (this.#framesLeft > 0 && this.#framesDelayed++ < LONGEST_DELAY) this.#framesLeft++;
  }

  #follow(): void {
    const { focus, director } = this.#manager;
    const { current } = focus;
    const isNew = director[internal.screen] !== this.#screen || focus.modal() !== this.#modal;
    const isDue = this.#queue.size === 0 && this.#framesLeft-- <= 0;
    if (isNew) this.invalidate();
    if (isNew || isDue || this.#isHurried || current !== this.#focused) this.#startPass();
    else {
      // The input that is typed into is visible, so it follows its field in every frame.
      if (current && (this.#isFocusChanged || current.behaviour.types) && current.describe())
        this.overlay.updateFocused(elementStateOf(current));
      if (this.#queue.size > 0) this.overlay.update(this.#takeBatch());
    }
    this.#isFocusChanged = false;
  }

  #startPass(): void {
    const { focus, director, navigation } = this.#manager;
    const { current } = focus;
    this.#isHurried = false;
    this.#framesLeft = INTERVAL;
    this.#framesDelayed = 0;
    this.#focused = current;
    this.#modal = focus.modal();
    this.#screen = director[internal.screen];

    const inPage = new Set(this.overlay.isShown() ? this.#perceived() : []);
    const stay = (controls: Iterable<Control>): Set<Control> =>
      new Set([...controls].filter((control) => inPage.has(control)));
    for (const control of this.#parked)
      if (!inPage.has(control) || isNearScreen(control)) this.#parked.delete(control);
    // Those that still wait go first, or passes that interrupt each other might never reach them.
    this.#queue = stay(this.#queue);
    for (const control of inPage) if (!this.#parked.has(control)) this.#queue.add(control);
    this.#tabStops = stay(this.#tabStops);
    this.#listStops = stay(this.#listStops);

    // Tab must find the right ones at once, however many wait.
    const urgent = [...this.#listStops].flatMap((control) => this.#stateOf(control) ?? []);
    const focused = current && inPage.has(current) ? this.#stateOf(current) : undefined;
    const ids = Array.from(inPage, ({ id }) => id);
    this.overlay.show(ids, [...urgent, ...this.#takeBatch()], focused);
    // A game that is played with the keys needs a place for them that is no widget.
    const needsCanvas = this.#tabStops.size === 0 || navigation.isGameSteering();
    this.overlay.setCanvasTabStop(needsCanvas && !focus.isInMenu());
  }

  /** In reading order. */
  #perceived(): Control[] {
    const described = this.#described;
    const candidates =
      described.size > CROWD ? drawnWidgets(this.#manager.director) : new Set(described);
    if (this.#focused) candidates.add(this.#focused);
    const isPerceived = (control: Control): boolean =>
      (!!control.behaviour.describe || !!control.onClick) &&
      control.accessible &&
      !control.silent &&
      control.isShown() &&
      isInside(control, this.#modal);
    return inReadingOrder([...candidates].filter(isPerceived));
  }

  #takeBatch(): ElementState[] {
    const states: ElementState[] = [];
    for (const control of this.#queue) {
      if (states.length === BATCH) break;
      this.#queue.delete(control);
      const state = this.#stateOf(control);
      if (state) states.push(state);
    }
    return states;
  }

  #stateOf(control: Control): ElementState | undefined {
    if (!control.describe()) return undefined;
    const state = elementStateOf(control);
    const isListStop =
      state.isTabStop && control.scrollers().some((view) => view.behaviour.tabItem);
    this.#tabStops[state.isTabStop ? 'add' : 'delete'](control);
    this.#listStops[isListStop ? 'add' : 'delete'](control);
    if (!state.matrix) this.#parked.add(control);
    return state;
  }
}
