import {
  Button,
  EaseBackOut,
  LayerColor,
  LayerGradient,
  lerp,
  Node,
  ProgressTimer,
  ScaleTo,
  Sprite,
} from 'copra';
import { FIELD, lettering, MIDDLE, PALETTE } from '../look.ts';
import type { Battle } from './battle.ts';
import { MAX_HULL } from './ship.ts';

const TOP = FIELD.height - 52;
const BAR = { width: 640, height: 12 };

/** Shows how a battle stands. It only reads, apart from its two buttons. */
export class Hud extends Node {
  readonly #battle: Battle;
  readonly #points = lettering('0', 44);
  readonly #multiplier = lettering('', 28, PALETTE.gold);
  readonly #hearts = Array.from({ length: MAX_HULL }, () => new Sprite('hull'));
  readonly #nova = new Button('nova-ring');
  readonly #charge = new ProgressTimer(new Sprite('nova-ring'));
  readonly #queenTrack = new LayerColor(PALETTE.dusk, BAR.width, BAR.height);
  readonly #queenBar = new LayerColor(PALETTE.coral, BAR.width, BAR.height);
  #shownPoints = 0;
  #seconds = 0;

  constructor(battle: Battle, pause: () => void) {
    super();
    this.#battle = battle;
    const scrim = new LayerGradient(PALETTE.night, PALETTE.night);
    scrim.setStartOpacity(220);
    scrim.setEndOpacity(0);
    scrim.setContentSize(FIELD.width, 150);
    this.#place(scrim, 0, FIELD.height - 150);
    this.#hearts.forEach((heart, i) => this.#place(heart, 46 + i * 42, TOP));
    this.#place(this.#points, MIDDLE, TOP);
    this.#place(this.#multiplier, MIDDLE, TOP - 46);
    this.#place(this.#queenTrack, MIDDLE - BAR.width / 2, TOP - 90);
    this.#queenTrack.addChild(this.#queenBar);
    this.#queenBar.setAnchorPoint(0, 0);

    this.#addButton(new Button('pause'), 'Pause', FIELD.width - 52, TOP, pause);
    this.#addButton(this.#nova, 'Nova', 84, 84, () => battle.fireNova());
    this.#nova.setColor(PALETTE.teal);
    for (const part of [this.#charge, lettering('Nova', 22)]) {
      part.setPositionNormalized({ x: 0.5, y: 0.5 });
      this.#nova.addChild(part);
    }
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    const { score, ship, campaign } = this.#battle;
    this.#seconds += dt;
    this.#shownPoints = lerp(this.#shownPoints, score.points, 12 * dt);
    this.#points.setString(Math.round(this.#shownPoints));
    this.#showMultiplier(score.multiplier > 1 ? `x${score.multiplier}` : '');
    this.#hearts.forEach((heart, i) => heart.setOpacity(i < ship.hull ? 255 : 45));

    const charge = this.#battle.getCharge();
    this.#charge.setPercentage(100 * charge);
    this.#charge.setScale(charge < 1 ? 1 : 1.12 + 0.1 * Math.sin(9 * this.#seconds));
    this.#nova.setOpacity(charge < 1 ? 90 : 255);

    const health = campaign.queen?.getHealth() ?? 0;
    this.#queenTrack.setVisible(health > 0);
    this.#queenBar.setScaleX(health);
  }

  #showMultiplier(text: string): void {
    const label = this.#multiplier;
    if (text === label.getString()) return;
    label.setString(text);
    label.setScale(2.2);
    label.runAction(new EaseBackOut(new ScaleTo(0.4, 1)));
  }

  #addButton(button: Button, name: string, x: number, y: number, onClick: () => void): void {
    button.setAccessibleName(name);
    // The arrows and Space belong to the ship.
    button.setFocusEnabled(false);
    button.addClickEventListener(onClick);
    this.#place(button, x, y);
  }

  #place(node: Node, x: number, y: number): void {
    node.setPosition(x, y);
    this.addChild(node);
  }
}
