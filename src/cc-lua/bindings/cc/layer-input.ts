/** The touch and key handlers that a layer has kept from version 2. */
import * as copra from '../../../index.ts';

/** Gets a phase, then x and y, or a list of x, y and id for each touch. */
export type TouchHandler = (phase: string, ...places: (number | number[])[]) => unknown;
export type KeypadHandler = (key: 'backClicked' | 'menuClicked') => unknown;

export const PHASES = ['Began', 'Moved', 'Ended', 'Cancelled'] as const;

class LayerInput {
  onTouch: TouchHandler | null = null;
  onKeypad: KeypadHandler | null = null;
  settings = { hearsTouches: false, hearsKeys: false, isMultiple: true, swallows: true };
  readonly #layer: copra.Node;
  #listeners: copra.EventListener[] = [];

  constructor(layer: copra.Node) {
    this.#layer = layer;
  }

  change(changes: Partial<LayerInput['settings']>): void {
    const names = Object.keys(changes) as (keyof typeof changes)[];
    if (names.every((name) => changes[name] === this.settings[name])) return;
    const { hearsTouches, hearsKeys, isMultiple } = Object.assign(this.settings, changes);
    const dispatcher = this.#layer.getEventDispatcher();
    for (const listener of this.#listeners) dispatcher.removeEventListener(listener);
    this.#listeners = [
      ...(hearsTouches ? [isMultiple ? this.#allAtOnce() : this.#oneByOne()] : []),
      ...(hearsKeys ? [this.#keypad()] : []),
    ];
    for (const listener of this.#listeners)
      dispatcher.addEventListenerWithSceneGraphPriority(listener, this.#layer);
  }

  #oneByOne(): copra.EventListener {
    const listener = new copra.EventListenerTouchOneByOne();
    listener.setSwallowTouches(this.settings.swallows);
    for (const phase of PHASES) {
      listener[`onTouch${phase}`] = (touch) => {
        const { x, y } = touch.getLocation();
        return Boolean(this.onTouch?.(phase.toLowerCase(), x, y));
      };
    }
    return listener;
  }

  #allAtOnce(): copra.EventListener {
    const listener = new copra.EventListenerTouchAllAtOnce();
    for (const phase of PHASES) {
      listener[`onTouches${phase}`] = (touches) =>
        this.onTouch?.(
          phase.toLowerCase(),
          touches.flatMap((touch) => [touch.getLocation().x, touch.getLocation().y, touch.getID()]),
        );
    }
    return listener;
  }

  #keypad(): copra.EventListener {
    const listener = new copra.EventListenerKeyboard();
    listener.onKeyReleased = (code) => {
      if (code === 'Escape') this.onKeypad?.('backClicked');
      if (code === 'ContextMenu') this.onKeypad?.('menuClicked');
    };
    return listener;
  }
}

const inputs = new WeakMap<copra.Node, LayerInput>();

export function inputOf(layer: copra.Node): LayerInput {
  if (!inputs.has(layer)) inputs.set(layer, new LayerInput(layer));
  return inputs.get(layer)!;
}
