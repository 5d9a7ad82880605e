import {
  CallFunc,
  DelayTime,
  EaseBackOut,
  EaseSineInOut,
  MoveTo,
  RemoveSelf,
  Repeat,
  RepeatForever,
  RotateBy,
  ScaleTo,
  Sequence,
  Sprite,
} from 'copra';
import { FIELD, MIDDLE, PALETTE } from '../look.ts';
import { playEffect } from '../sound.ts';
import type { Battle } from './battle.ts';
import { Enemy } from './enemy.ts';
import { swoop } from './flights.ts';
import { bursts, fan, type Gun, wheel } from './guns.ts';
import { Pickup } from './pickup.ts';
import { MOTH } from './species.ts';

const STATION = { x: MIDDLE, y: 950 };
/** Of each phase. */
const HULL = 700;

/** `sway` is the points that she strays to each side, and `brood` the seconds between her moths. */
const PHASES = [
  {
    heart: PALETTE.gold,
    sway: 190,
    brood: 1.6,
    guns: [
      { shot: 'orb', speed: 300, interval: 0.35, pattern: bursts(3, 3, fan(7, 17)) },
      { shot: 'sting', speed: 480, interval: 0.14, pattern: bursts(3, 19, fan(1, 0)) },
    ] satisfies Gun[],
  },
  {
    heart: PALETTE.coral,
    sway: 60,
    brood: 2.5,
    guns: [
      { shot: 'orb', speed: 240, interval: 0.17, pattern: wheel(5, 10) },
      { shot: 'sting', speed: 420, interval: 2.2, pattern: fan(3, 14) },
    ] satisfies Gun[],
  },
  {
    heart: PALETTE.pink,
    sway: 140,
    brood: 0.9,
    guns: [
      { shot: 'orb', speed: 220, interval: 0.26, pattern: wheel(6, 13) },
      { shot: 'sting', speed: 300, interval: 0.26, pattern: wheel(6, -13) },
      { shot: 'orb', speed: 380, interval: 2.6, pattern: fan(5, 6) },
    ] satisfies Gun[],
  },
];

/** The boss. Each time her hull is gone she comes back angrier, until no phase is left. */
export class Queen extends Enemy {
  readonly #heart = new Sprite('queen-heart');
  #phase = 0;

  constructor(battle: Battle) {
    super(battle, { picture: 'queen', radius: 118, hull: 0, points: 0, gems: 0 });
  }

  override init(): void {
    super.init();
    for (const side of [-1, 1]) this.#addWing(side);
    this.carry(this.#heart);
    this.#heart.y -= 10;
    this.#heart.runAction(
      new RepeatForever(new Sequence(new ScaleTo(0.12, 1.25), new ScaleTo(0.5, 0.9))),
    );
    this.setPosition(MIDDLE, FIELD.height + 260);
    this.#regroup();
  }

  /** Counts from 0. */
  getPhase(): number {
    return this.#phase;
  }

  /** Over all her phases, from 1 down to 0. */
  getHealth(): number {
    const spent = this.hull > 0 ? 1 - this.hull / HULL : 0;
    return 1 - (this.#phase + spent) / PHASES.length;
  }

  protected override die(): void {
    const { battle } = this;
    this.unscheduleAllCallbacks();
    this.stopAllActions();
    this.#phase++;
    battle.reward(1000 * this.#phase, this);
    battle.disarmBullets();
    battle.jolt();
    this.#blowUp(2.4);
    if (this.#phase === PHASES.length) return this.#fallApart();
    battle.pickups.addChild(new Pickup(this.#phase === 1 ? 'power' : 'shield', this, battle.ship));
    this.#regroup();
  }

  /** With no hull she is out of play, so the ship has a moment's peace. */
  #regroup(): void {
    this.#heart.setColor(PHASES[this.#phase].heart);
    this.runAction(
      new Sequence(new EaseBackOut(new MoveTo(2, STATION)), new CallFunc(() => this.#attack())),
    );
  }

  #attack(): void {
    const { guns, sway, brood } = PHASES[this.#phase];
    this.hull = HULL;
    for (const gun of guns) this.arm(gun);
    const glide = (x: number): EaseSineInOut =>
      new EaseSineInOut(new MoveTo(2.8, { ...STATION, x }));
    this.runAction(new RepeatForever(new Sequence(glide(MIDDLE - sway), glide(MIDDLE + sway))));
    this.schedule(
      () => new Enemy(this.battle, MOTH).launch(swoop(this.x < MIDDLE ? 1 : -1)),
      brood,
    );
  }

  #fallApart(): void {
    const rumble = new Sequence(new CallFunc(() => this.#blowUp(1.5, 130)), new DelayTime(0.16));
    const end = new CallFunc(() => {
      this.#blowUp(5);
      this.battle.scatterGems(this, 40);
    });
    this.runAction(new Sequence(new Repeat(rumble, 12), end, new RemoveSelf()));
  }

  /** @param stray Points from her middle, at most. */
  #blowUp(size: number, stray = 0): void {
    const { random } = this.getDirector()!;
    const offset = { x: random.range(-stray, stray), y: random.range(-stray, stray) };
    this.battle.effects.explode(this.getPosition().add(offset), size);
    this.battle.shake(6 * size);
    playEffect(this, 'blast', 2 / size ** 0.7);
  }

  #addWing(side: number): void {
    const wing = new Sprite('queen-wing');
    this.carry(wing, -1);
    wing.setAnchorPoint(-0.12, 0.25);
    wing.setScaleX(side);
    const beat = new EaseSineInOut(new RotateBy(0.45, side * 20));
    wing.runAction(new RepeatForever(new Sequence(beat, beat.reverse())));
  }
}
