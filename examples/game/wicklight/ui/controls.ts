import { Button, EventListenerKeyboard, Node, SafeArea, Sprite, Vec2 } from 'copra';
import { smoothSprite } from '../look.ts';
import type { Valley } from '../world/valley.ts';
import { Joystick } from './joystick.ts';

export const BAG_KEYS = ['KeyI', 'Escape'];
const ACT_KEYS = ['Space', 'Enter'];
const WAYS = [
  { way: new Vec2(-1, 0), keys: ['ArrowLeft', 'KeyA'] },
  { way: new Vec2(1, 0), keys: ['ArrowRight', 'KeyD'] },
  { way: new Vec2(0, 1), keys: ['ArrowUp', 'KeyW'] },
  { way: new Vec2(0, -1), keys: ['ArrowDown', 'KeyS'] },
];

/** Steers the hero by fingers, a mouse and keys, all at once. */
export class Controls extends Node {
  readonly #joystick = new Joystick();
  readonly #valley: Valley;
  readonly #bagName: string;
  readonly #openBag: () => void;

  constructor(valley: Valley, bagName: string, openBag: () => void) {
    super();
    this.#valley = valley;
    this.#bagName = bagName;
    this.#openBag = openBag;
  }

  override init(): void {
    const act = (): void => this.#valley.act();
    const corners = new SafeArea();
    this.addChild(this.#joystick);
    this.addChild(corners);
    this.#joystick.on('tap', act);

    // For a second thumb. It acts as it is pressed, where a Button would wait for the release.
    const sword = corners.place(smoothSprite('disc.png'), { align: 'bottom-right', margin: 14 });
    const icon = new Sprite('sword');
    icon.setPosition(20, 20);
    sword.addChild(icon);
    sword.setOpacity(140);
    sword.setName('sword');
    sword.on('press', act);

    const bag = corners.place(new Button('bag'), { align: 'top-right', margin: 4 });
    bag.setScale(2);
    bag.setName('bag');
    bag.setAccessibleName(this.#bagName);
    bag.addClickEventListener(this.#openBag);

    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (code) => {
      if (ACT_KEYS.includes(code)) act();
      else if (BAG_KEYS.includes(code)) this.#openBag();
    };
    this.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, this);
    this.scheduleUpdate();
  }

  override update(): void {
    const { input } = this.getDirector()!;
    let push = this.#joystick.value;
    for (const { way, keys } of WAYS) {
      if (keys.some((code) => input.isKeyDown(code))) push = push.add(way);
    }
    this.#valley.hero.push = push.scale(1 / Math.max(push.length(), 1));
  }
}
