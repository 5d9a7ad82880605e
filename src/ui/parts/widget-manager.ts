import { openOverlay } from '../../browser/overlay/overlay.ts';
import type { Director } from '../../director/director.ts';
import { type EventListener, EventListenerCustom } from '../../events/listener.ts';
import { type Point, Vec2 } from '../../math/vec2.ts';
import {
  type ElementState,
  type Insets,
  OVERLAY_INPUT,
  type OverlayInput,
} from '../../platform/overlay.ts';
import { attempt } from '../../support/faults.ts';
import * as internal from '../../support/internal.ts';
import { fontEpoch } from '../../text/system-font.ts';
import { type Control, controlOf } from './control.ts';
import { elementStateOf } from './element-state.ts';
import { Focus } from './focus.ts';
import { AccessibilitySync } from './accessibility-sync.ts';
import { passwordFilter } from './password-filter.ts';
import { KeyNavigation } from './key-navigation.ts';

const managers = /* @__PURE__ */ new WeakMap<Director, WidgetManager>();

export function managerOf(director: Director): WidgetManager {
  if (!managers.has(director)) managers.set(director, new WidgetManager(director));
  return managers.get(director)!;
}

/** What the widgets of one director share. The first of them makes it. */
export class WidgetManager {
  readonly director: Director;
  /** Those on stage, by id. */
  readonly controls = new Map<number, Control>();
  readonly focus = new Focus(this.controls);
  /** In CSS pixels. */
  insets: Insets = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Null without a canvas. */
  readonly accessibility: AccessibilitySync | null;
  /** Outermost layouts in which something has changed. */
  readonly stale = new Set<Control>();
  /** Those that wait to be repainted. */
  readonly outdated = new Set<Control>();
  /** Those that are in motion, or have something to catch up with. The rest cost a frame nothing. */
  readonly awake = new Set<Control>();
  readonly navigation: KeyNavigation;
  readonly #pageListener = new EventListenerCustom(OVERLAY_INPUT, (event) =>
    this.#hear(event.getUserData()),
  );
  #lastId = 0;
  /** What the widgets were last fitted to. */
  #fontEpoch = fontEpoch;
  #screen: unknown;

  constructor(director: Director) {
    this.director = director;
    this.navigation = new KeyNavigation(director, this.focus);
    const overlay = openOverlay(director, this.#fieldAt);
    this.accessibility = overlay && new AccessibilitySync(this, overlay);
    this.#listen(this.#pageListener);
    director.input[internal.gestures].isCovered = this.focus.isCovered;
    director.input[internal.redact] = passwordFilter(this.controls, this.focus);
    director.on('beforeDraw', this.#tick);
  }

  add(control: Control): void {
    // The first widget of a scene is in the page at once; a list's next row can wait.
    if (this.controls.size === 0) this.accessibility?.hurry();
    control.manager = this;
    this.controls.set((control.id = ++this.#lastId), control);
    control.catchUp();
    if (control.behaviour.tick) control.wake();
    this.#listen(this.#pageListener);
    if (control.accessible) this.expose(control);
  }

  /** Lets screen readers, keys and gamepads reach a widget that is on stage. */
  expose(control: Control): void {
    this.accessibility?.add(control);
    for (const listener of this.navigation.listeners) this.#listen(listener);
  }

  remove(control: Control): void {
    control.manager = null;
    this.controls.delete(control.id);
    this.awake.delete(control);
    this.stale.delete(control);
    this.outdated.delete(control);
    this.accessibility?.remove(control);
    this.focus.modals.delete(control);
    if (this.controls.size === 0) {
      const events = this.director.getEventDispatcher();
      for (const listener of this.navigation.listeners) events.removeEventListener(listener);
      this.accessibility?.hurry();
    }
    if (this.focus.current === control) this.focus.give(null);
  }

  noteChange(control: Control): void {
    this.accessibility?.noteChange(control);
    if (control === this.focus.current) this.focus.paintRing();
  }

  #listen(listener: EventListener): void {
    if (listener[internal.sequence] === 0)
      this.director.getEventDispatcher().addEventListenerWithFixedPriority(listener, -1);
  }

  #hear(input: OverlayInput): void {
    // Typing changes one element. After anything else, the page may differ from the game anywhere.
    if (input.act !== 'text' || input.id !== this.focus.current?.id) this.accessibility?.hurry();
    if (input.act === 'insets') return void ([this.insets, this.#screen] = [input, null]);
    if (input.act === 'pageFocus') return this.focus.setPageFocus(input.at);
    if (input.act === 'tab') return void (this.navigation.skipsTab = true);
    if (input.id === null) return this.focus.suspend();
    // The page may be a few frames behind: the widget can have gone.
    const control = this.controls.get(input.id);
    if (!control?.isLive()) return;
    if (input.act === 'activate') control.activate();
    else if (input.act !== 'focus') control.behaviour.hear?.(input);
    else if (control.focusable) {
      if (!control.behaviour.types) this.focus.setDevice('keyboard');
      this.focus.give(control, this.focus.originForKeys());
    }
  }

  readonly #tick = (dt: number): void => {
    if (this.controls.size === 0) return;
    attempt(this.navigation.tick, dt);
    this.#followEnvironment();
    // Before the ticks, which read sizes, and after, since they may set some.
    this.#layOut();
    if (this.awake.size > 0) this.#tickAwake(dt);
    this.#layOut();
    this.focus.review();
  };

  #followEnvironment(): void {
    const { [internal.screen]: screen } = this.director;
    if (this.#fontEpoch === fontEpoch && this.#screen === screen) return;
    [this.#fontEpoch, this.#screen] = [fontEpoch, screen];
    for (const control of [...this.controls.values()]) {
      attempt(() => control.catchUp(), undefined);
      if (control.manager && control.behaviour.fitScreen)
        attempt(control.behaviour.fitScreen, undefined);
    }
  }

  #tickAwake(dt: number): void {
    const frame = this.director.getTotalFrames();
    for (const control of this.awake) {
      // One that is woken after its turn comes round again, and waits for the next frame.
      if (control.tickedAt === frame) continue;
      control.tickedAt = frame;
      this.awake.delete(control);
      attempt(() => control.behaviour.tick!(dt) && control.wake(), undefined);
    }
  }

  #layOut(): void {
    if (this.outdated.size > 0)
      for (const control of [...this.outdated]) attempt(() => control.catchUp(), undefined);
    if (this.stale.size === 0) return;
    const stale = [...this.stale];
    this.stale.clear();
    for (const { behaviour } of stale) attempt(behaviour.layOut!, undefined);
  }

  readonly #fieldAt = (location: Point): ElementState | undefined => {
    const [hit] = this.director.input[internal.gestures].chainAt(Vec2.from(location));
    const control = hit && controlOf(hit.row.node);
    return control?.behaviour.types && control.isLive() ? elementStateOf(control) : undefined;
  };
}
