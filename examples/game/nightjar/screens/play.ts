import {
  ActionManager,
  ClippingRectangleNode,
  EVENT_COME_TO_BACKGROUND,
  EventListenerCustom,
  LayerColor,
  Node,
  Scheduler,
  Vec2,
} from 'copra';
import { FIELD, PALETTE, SIGHT } from '../look.ts';
import { Battle } from '../play/battle.ts';
import { Controls } from '../play/controls.ts';
import { Hud } from '../play/hud.ts';
import { saved } from '../saved.ts';
import { Screen } from './screen.ts';
import { button, column, mainButton, text } from './widgets.ts';

/** Points: more than any window shows beside the field. */
const FAR = 10_000;
/** The z of the controls, so that buttons hear a touch first. */
const BENEATH = -1;

/** The custom event that the page sends when the player turns to another window. */
export const FOCUS_LOST = 'focus lost';

export class PlayScene extends Screen {
  readonly battle = new Battle((won) => this.#finish(won));
  /** The time of the battle and its sky, which slows and stops while the menus' does not. */
  readonly #time = new Scheduler();
  readonly #controls = new Controls(this.battle);
  readonly #formerBest = saved.best;
  #pauseMenu: Node | null = null;

  override init(): void {
    const { battle, field } = this;
    const actions = new ActionManager();
    this.#time.scheduleUpdate(actions, Scheduler.PRIORITY_SYSTEM);
    battle.setScheduler(this.#time);
    battle.setActionManager(actions);
    this.backdrop.setScheduler(this.#time);
    // The ship drops out of a jump.
    this.backdrop.boost = 50;

    // Enemies come from just above the field, so what a tall window adds must go below it.
    field.setAnchorPoint(Vec2.ANCHOR_MIDDLE_TOP);
    field.setPositionNormalized(Vec2.ANCHOR_MIDDLE_TOP);
    const clip = new ClippingRectangleNode(SIGHT);
    clip.addChild(battle);
    field.addChild(shade(-FAR, FAR, 150));
    field.addChild(shade(FIELD.width, FAR, 150));
    field.addChild(this.#controls, BENEATH);
    field.addChild(clip);
    field.addChild(new Hud(battle, () => this.#pause()));

    this.onBack(() => (this.#pauseMenu ? this.#resume() : this.#pause()));
    for (const name of [EVENT_COME_TO_BACKGROUND, FOCUS_LOST]) {
      const away = new EventListenerCustom(name, () => this.#pause());
      this.getEventDispatcher().addEventListenerWithSceneGraphPriority(away, this);
    }
    this.scheduleUpdateWithPriority(1);
  }

  override onEnter(): void {
    super.onEnter();
    this.battle.shakes = saved.shakes;
  }

  override update(dt: number): void {
    if (!this.#pauseMenu) this.#time.update(dt);
    this.backdrop.tint = this.battle.campaign.sky;
  }

  #pause(): void {
    if (this.#pauseMenu) return;
    // A player who has paused, or left the page, may never come back.
    this.#saveBest();
    this.#controls.removeFromParentAndCleanup(false);
    const { openSettings, showTitle } = this.flow;
    const buttons = [
      mainButton('Resume', () => this.#resume()),
      button('Settings', openSettings),
      button('Quit', showTitle),
    ];
    const menu = column(640, 56, text('Paused', 72), column(0, 24, ...buttons));
    menu.setModal(true);
    this.#pauseMenu = new Node();
    this.#pauseMenu.addChild(shade(-FAR, 2 * FAR, 200));
    this.#pauseMenu.addChild(menu);
    this.field.addChild(this.#pauseMenu);
  }

  #resume(): void {
    this.#pauseMenu?.removeFromParent();
    this.#pauseMenu = null;
    this.field.addChild(this.#controls, BENEATH);
  }

  #finish(won: boolean): void {
    const { points } = this.battle.score;
    this.#saveBest();
    this.flow.showResult({ won, points, isRecord: points > this.#formerBest });
  }

  #saveBest(): void {
    const { points } = this.battle.score;
    if (points > saved.best) saved.best = points;
  }
}

/** Darkens an upright band of the window. */
function shade(x: number, width: number, opacity: number): Node {
  const band = new LayerColor(PALETTE.night, width, 2 * FAR);
  band.setOpacity(opacity);
  band.setPosition(x, -FAR);
  return band;
}
