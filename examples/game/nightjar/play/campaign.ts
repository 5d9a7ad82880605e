import { CallFunc, DelayTime, Node, Repeat, Sequence } from 'copra';
import { PALETTE } from '../look.ts';
import { playEffect, playMusic } from '../sound.ts';
import type { Battle } from './battle.ts';
import { Enemy } from './enemy.ts';
import { Queen } from './queen.ts';
import { type Arrival, QUEEN_SKY, SECTORS } from './sectors.ts';

/** Sends the waves of each sector into a battle, and then the queen. */
export class Campaign extends Node {
  sky = SECTORS[0].sky;
  queen: Queen | null = null;
  readonly #battle: Battle;
  readonly #script = this.#run();
  #wait = 0;

  constructor(battle: Battle) {
    super();
    this.#battle = battle;
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    this.#wait -= dt;
    if (this.#wait > 0 || this.#battle.enemies.getChildrenCount() > 0) return;
    this.#wait = this.#script.next().value ?? Infinity;
  }

  /** Each yield waits that many seconds, and then until no enemy is left. */
  *#run(): Generator<number, undefined> {
    const battle = this.#battle;
    for (const [index, { name, sky, heat, waves }] of SECTORS.entries()) {
      this.sky = sky;
      battle.heat = heat;
      battle.effects.announce(name, `Sector ${index + 1}`, PALETTE.teal);
      // The first wave is on its way as the ship arrives.
      yield index === 0 ? 1 : 2.5;
      for (const wave of waves) yield this.#send(wave);
    }

    this.sky = QUEEN_SKY;
    battle.heat = 1;
    battle.effects.announce('The Queen', 'Warning', PALETTE.coral);
    playMusic(this.getDirector()!, null);
    this.runAction(
      new Repeat(
        new Sequence(new CallFunc(() => playEffect(this, 'alarm')), new DelayTime(0.8)),
        3,
      ),
    );
    yield 3;
    playMusic(this.getDirector()!, 'queen');
    battle.enemies.addChild((this.queen = new Queen(battle)));
    yield 0;
    yield 0.8;
    battle.win();
  }

  /** @returns Seconds until all of it has come. */
  #send(wave: readonly Arrival[]): number {
    for (const { time, species, flight } of wave) {
      this.scheduleOnce(() => new Enemy(this.#battle, species).launch(flight), time);
    }
    return Math.max(...wave.map(({ time }) => time)) + 0.5;
  }
}
