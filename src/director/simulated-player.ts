import type { InputRecord } from '../events/input.ts';
import { checkKeyName } from '../events/key-code.ts';
import type { TouchPhase } from '../events/touch.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { Node } from '../scene/node.ts';
import * as internal from '../support/internal.ts';
import type { Director } from './director.ts';

/** A point in design space, or a node, which stands for the middle of its content box. */
type Place = Point | Node;

/**
 * Plays a game from a test. Each call sends its input and runs a frame in which no time passes, so
 * the game has answered when it returns.
 */
export class SimulatedPlayer {
  readonly #director: Director;
  readonly #fingers = new Map<number, Vec2>();

  constructor(director: Director) {
    this.#director = director;
  }

  /** Puts a finger down. */
  press(place: Place, finger = 0): void {
    this.#touch('began', this.#locate(place), finger);
  }

  moveTo(place: Place, finger = 0): void {
    this.#fingerAt('moveTo', finger);
    this.#touch('moved', this.#locate(place), finger);
  }

  release(finger = 0): void {
    this.#touch('ended', this.#fingerAt('release', finger), finger);
  }

  tap(place: Place): void {
    this.press(place);
    this.release();
  }

  /** @param moves How many equal moves lie between the press and the release. */
  drag(from: Place, to: Place, moves = 10): void {
    const [start, end] = [this.#locate(from), this.#locate(to)];
    this.press(start);
    for (let move = 1; move <= moves; move++) this.moveTo(start.lerp(end, move / moves));
    this.release();
  }

  /** Moves the mouse, with no button down. */
  hover(place: Place): void {
    const { x, y } = this.#locate(place);
    this.#send({ type: 'mouse', phase: 'move', x, y });
  }

  /** @param delta CSS pixels, right and down the page. */
  scroll(place: Place, delta: Point): void {
    const { x, y } = this.#locate(place);
    this.#send({ type: 'mouse', phase: 'scroll', x, y, scrollX: delta.x, scrollY: delta.y });
  }

  /** @param code As the web names it: `KeyW`, `ArrowLeft`, `Space`. */
  keyDown(code: string): void {
    checkKeyName('keyDown', code);
    this.#send({ type: 'key', phase: 'down', code });
  }

  keyUp(code: string): void {
    this.#send({ type: 'key', phase: 'up', code });
  }

  #touch(phase: TouchPhase, at: Vec2, id: number): void {
    if (phase === 'ended') this.#fingers.delete(id);
    else this.#fingers.set(id, at);
    this.#send({ type: 'touch', phase, id, x: at.x, y: at.y });
  }

  #fingerAt(call: string, finger: number): Vec2 {
    const at = this.#fingers.get(finger);
    if (!at) throw new Error(`${call}: finger ${finger} is not down. Call press() first.`);
    return at;
  }

  #send(record: InputRecord): void {
    this.#director.input.send(record);
    this.#director.mainLoop(0);
  }

  #locate(place: Place): Vec2 {
    if (!(place instanceof Node)) return Vec2.from(place);
    const { width, height } = place.getContentSize();
    const middle = place
      .getNodeToWorldTransform()
      .transformPoint({ x: width / 2, y: height / 2, z: 0 });
    const { winSize, eye } = this.#director[internal.screen];
    const centre = new Vec2(winSize.width / 2, winSize.height / 2);
    return middle.z === 0 ? Vec2.from(middle) : centre.lerp(middle, 1 / (1 - middle.z / eye));
  }
}
