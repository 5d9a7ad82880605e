import { Layer, Vec2 } from 'copra';
import { smoothSprite } from '../look.ts';

/** Points that the knob can travel, and that it must before it counts. */
const [TRAVEL, DEAD_ZONE] = [14, 3];
/** Where it waits, in from the bottom left. */
const REST = new Vec2(36, 34);

/** A stick that comes to the finger, wherever on the screen that lands. */
export class Joystick extends Layer {
  /** Up to a length of 1. */
  value = Vec2.ZERO;
  readonly #base = smoothSprite('disc.png');
  readonly #knob = smoothSprite('disc.png');

  override init(): void {
    this.#base.setOpacity(90);
    this.#knob.setOpacity(170);
    this.#knob.setScale(0.5);
    this.addChild(this.#base);
    this.addChild(this.#knob);
    this.#show(REST, Vec2.ZERO);

    this.on('drag', ({ start, location }) => this.#show(start, location.subtract(start)));
    this.on('dragend', () => this.#show(REST, Vec2.ZERO));
  }

  #show(middle: Vec2, pull: Vec2): void {
    const tilt = pull.scale(1 / Math.max(pull.length(), TRAVEL));
    this.value = pull.length() < DEAD_ZONE ? Vec2.ZERO : tilt;
    this.#base.setPosition(middle);
    this.#knob.setPosition(middle.add(tilt.scale(TRAVEL)));
  }
}
