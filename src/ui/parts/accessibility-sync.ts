import type { ElementState, Overlay } from '../../platform/overlay.ts';
import type { Control } from './control.ts';
import { elementStateOf, isNearScreen } from './element-state.ts';
import { compareReadingOrder, inReadingOrder, isInside } from './focus.ts';
import type { WidgetManager } from './widget-manager.ts';

/** Frames between passes, while the focus rests. */
const INTERVAL = 12;
/** Frames that scrolling may put a pass off: moving elements costs more than drawing the widgets. */
const LONGEST_DELAY = 120;
/** The most widgets that one frame sees to, besides the one with the focus. */
const BATCH = 64;
/** How many of the widgets that are out of sight each pass looks at, in turn. */
const SAMPLE = 16;

type Presence = 'hidden' | 'away' | 'near';

/**
 * Keeps the page's elements true to the widgets. A pass updates the widgets that are near the screen,
 * since any node above them may have moved. The rest are visited only by a full pass, which follows a
 * change in which widgets there are, or in which are near.
 */
export class AccessibilitySync {
  readonly overlay: Overlay;
  readonly #manager: WidgetManager;
  /** The widgets on stage that have something to say, as they were last found. */
  readonly #presences = new Map<Control, Presence>();
  #sampler = this.#presences.keys();
  /** Of the widgets that have elements, in reading order. */
  #ids: readonly number[] = [];
  /** In reading order. */
  #near: Control[] = [];
  readonly #tabStops = new Set<Control>();
  /** Those of them in lists, which stop being so when the focus moves. */
  readonly #listStops = new Set<Control>();
  readonly #changed = new Set<Control>();
  /** The widgets that are still to be updated, next first. */
  readonly #queue = new Set<Control>();
  #isInvalid = true;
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
    if (this.#presences.has(control)) return this.noteChange(control);
    if (!control.behaviour.describe && !control.onClick) return;
    this.#presences.set(control, 'hidden');
    this.invalidate();
  }

  remove(control: Control): void {
    if (!this.#presences.delete(control)) return;
    for (const set of [this.#tabStops, this.#listStops, this.#changed, this.#queue])
      set.delete(control);
    this.invalidate();
  }

  /** Makes the next pass a full one. */
  invalidate(): void {
    this.#isInvalid = true;
  }

  /** Has a pass start after this frame. */
  hurry(): void {
    this.#isHurried = true;
  }

  noteChange(control: Control): void {
    if (this.#presences.has(control)) this.#changed.add(control);
  }

  noteScrolling(): void {
    this.invalidate();
    if (this.#framesLeft > 0 && this.#framesDelayed++ < LONGEST_DELAY) this.#framesLeft++;
  }

  #follow(): void {
    const { focus, director } = this.#manager;
    const { current } = focus;
    if (director.screen !== this.#screen || focus.modal() !== this.#modal)
      this.#isInvalid = this.#isHurried = true;
    const isDue = this.#queue.size === 0 && this.#framesLeft-- <= 0;
    if (isDue || this.#isHurried || current !== this.#focused) return this.#startPass();
    // The input that is typed into is visible, so it follows its field in every frame.
    if (current && (this.#changed.delete(current) || current.behaviour.types) && current.describe())
      this.overlay.updateFocused(elementStateOf(current));
    if (this.#queue.size > 0) this.overlay.update(this.#takeBatch());
  }

  #startPass(): void {
    const { focus, director, navigation } = this.#manager;
    const { current } = focus;
    this.#isHurried = false;
    this.#framesLeft = INTERVAL;
    this.#framesDelayed = 0;
    this.#focused = current;
    this.#modal = focus.modal();
    this.#screen = director.screen;

    // Those that still wait go first, or passes that interrupt each other might never reach them.
    const queue = this.#queue;
    const isFull = this.#isInvalid || this.#hasDrifted();
    const rest = isFull ? this.#survey() : this.#changed;
    // Finding whether Tab stops at a scroll view can take a look at all that it holds.
    for (const control of this.#near) if (isFull || !control.behaviour.reveal) queue.add(control);
    for (const control of rest) queue.add(control);
    this.#changed.clear();

    // Tab must find the right ones at once, however many wait.
    const urgent = [...this.#listStops].flatMap((control) => this.#stateOf(control) ?? []);
    const focused = current && this.#isInPage(current) ? elementStateOf(current) : undefined;
    const states = [...urgent, ...this.#takeBatch()];
    this.overlay.show(this.#ids, states, focused);
    // A game that is played with the keys needs a place for them that is no widget.
    const hasStops = this.#tabStops.size > 0;
    this.overlay.setCanvasTabStop(!focus.isInMenu() && (!hasStops || navigation.isGameSteering()));
  }

  /** Whether some widget has come, gone or changed places, as far as a quick look shows. */
  #hasDrifted(): boolean {
    const differs = (control: Control): boolean =>
      this.#presenceOf(control) !== this.#presences.get(control);
    const near = this.#near;
    if (
      near.some(
        (control, i) =>
          differs(control) || (i > 0 && compareReadingOrder(near[i - 1], control) > 0),
      )
    )
      return true;
    if (this.#focused && this.#presences.has(this.#focused) && differs(this.#focused)) return true;
    for (let left = Math.min(SAMPLE, this.#presences.size - near.length); left > 0;) {
      const { done, value: control } = this.#sampler.next();
      if (done) this.#sampler = this.#presences.keys();
      else if (this.#presences.get(control) !== 'near') {
        if (differs(control)) return true;
        left--;
      }
    }
    return false;
  }

  /** Looks at every widget. @returns Those that have elements, in reading order. */
  #survey(): Control[] {
    const presences = this.#presences;
    for (const control of presences.keys()) presences.set(control, this.#presenceOf(control));
    const inPage = inReadingOrder(
      [...presences.keys()].filter((control) => this.#isInPage(control)),
    );
    for (const control of this.#tabStops)
      if (!this.#isInPage(control)) this.#tabStops.delete(control);
    this.#ids = inPage.map(({ id }) => id);
    this.#near = inPage.filter((control) => presences.get(control) === 'near');
    this.#isInvalid = false;
    return inPage;
  }

  #presenceOf(control: Control): Presence {
    const isPerceived =
      this.overlay.isShown() &&
      (control.behaviour.describe || control.onClick) &&
      !control.silent &&
      control.isShown() &&
      isInside(control, this.#modal);
    return !isPerceived ? 'hidden' : isNearScreen(control) ? 'near' : 'away';
  }

  #isInPage(control: Control): boolean {
    return (this.#presences.get(control) ?? 'hidden') !== 'hidden';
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

  #stateOf(control: Control): ElementState | null {
    const state = this.#isInPage(control) && control.describe() ? elementStateOf(control) : null;
    const isInList = control.scrollers().some((view) => view.behaviour.tabItem);
    this.#tabStops[state?.isTabStop ? 'add' : 'delete'](control);
    this.#listStops[state?.isTabStop && isInList ? 'add' : 'delete'](control);
    return state;
  }
}
