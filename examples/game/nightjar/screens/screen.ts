import {
  Controller,
  EventListenerController,
  EventListenerKeyboard,
  Node,
  Scene,
  Vec2,
} from 'copra';
import { FIELD } from '../look.ts';
import { SECTORS } from '../play/sectors.ts';
import { Backdrop } from './backdrop.ts';
import type { Flow } from './flow.ts';

/** A sky that fills the window, and in its middle a field of the design size. */
export class Screen extends Scene {
  protected readonly flow: Flow;
  protected readonly backdrop = new Backdrop(SECTORS[0].sky);
  protected readonly field = new Node();

  constructor(flow: Flow) {
    super();
    this.flow = flow;
    this.field.setContentSize(FIELD);
    this.field.setAnchorPoint(Vec2.ANCHOR_MIDDLE);
    this.field.setPositionNormalized(Vec2.ANCHOR_MIDDLE);
    this.addChild(this.backdrop);
    this.addChild(this.field);
  }

  /** Hears Escape and P, and a gamepad's Start and B. */
  protected onBack(callback: () => void): void {
    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (code) => (code === 'Escape' || code === 'KeyP') && callback();
    const pads = new EventListenerController();
    const { BUTTON_START, BUTTON_B } = Controller.Key;
    pads.onKeyDown = (_, code) => (code === BUTTON_START || code === BUTTON_B) && callback();
    for (const listener of [keys, pads]) {
      this.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, this);
    }
  }
}
