import {
  Camera,
  JumpBy,
  Node,
  type Point,
  type Rect,
  RepeatForever,
  type Sprite,
  Vec2,
  YSortNode,
} from 'copra';
import { Belongings, EMBERS, HEARTS, type Item } from '../belongings.ts';
import { PALETTE, standingSprite } from '../look.ts';
import { playEffect } from '../sound.ts';
import type { Speech } from '../words.ts';
import { Hero } from './hero.ts';
import { Hum } from './hum.ts';
import { Level } from './level.ts';
import { Slime, type Species } from './slime.ts';
import { Sparks } from './sparks.ts';

/** Points from which the hero picks a thing up, and talks or tries the gate. */
const [GRASP, EARSHOT] = [11, 24];
const BERRY_CHANCE = 0.2;

/** The world and its rules. */
export class Valley extends Node {
  readonly level = new Level();
  readonly hero = new Hero(this.level.collider);
  readonly belongings = new Belongings();
  readonly slimes = new Set<Slime>();
  /** What lies on the ground, or under a bush. */
  readonly pickups = new Map<Sprite, Item>();
  /** Of play, which leaves out talk and the bag. */
  seconds = 0;
  readonly #actors = new YSortNode();
  readonly #sparks = new Sparks();
  readonly #camera = new Camera();
  readonly #say: (speech: Speech) => void;

  constructor(say: (speech: Speech) => void) {
    super();
    this.#say = say;
  }

  override init(): void {
    const { level, hero } = this;
    for (const part of [level, this.#actors, this.#sparks, this.#camera]) this.addChild(part);

    for (const { name, x, y } of level.objectsOfType('scenery'))
      this.#actors.addChild(standingSprite(name, x, y));
    for (const object of level.objectsOfType('item')) this.#drop(object.name as Item, object);
    for (const object of level.objectsOfType('slime')) {
      const slime = new Slime(object.name as Species, Vec2.from(object), level.collider, hero);
      this.slimes.add(slime);
      this.#actors.addChild(slime);
    }

    hero.setPosition(level.placeOf('start'));
    hero.addComponent(new Hum(() => this.#embers()));
    this.#actors.addChild(hero);
    this.#camera.setBounds(level.getBoundingBox());
    this.#camera.setPosition(hero.getPosition());
    this.#camera.follow(hero);

    this.schedule(() => this.#embers().forEach((ember) => this.#sparks.rise(ember)), 0.2);
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    this.seconds += dt;
    for (const [sprite, item] of this.pickups) {
      sprite.setVisible(!this.level.isBlocked(sprite.getPosition()));
      if (sprite.isVisible() && this.#isNear(sprite.getPosition(), GRASP)) this.#take(sprite, item);
    }
    for (const slime of this.slimes) {
      if (slime.touches(this.hero) && this.hero.hurtFrom(slime.getPosition())) this.#loseHeart();
    }
    if (this.#isAtShutGate() && this.belongings.spend('key')) this.#openGate();
  }

  /** The one button: it talks, tries the gate or swings, by what is near. */
  act(): void {
    if (this.#isNear(this.level.placeOf('keeper'), EARSHOT)) {
      this.#say(this.belongings.count('ember') < EMBERS ? 'reminder' : 'thanks');
    } else if (this.#isAtShutGate()) {
      this.#say('locked');
    } else {
      this.hero.swing((blade) => this.#strike(blade));
    }
  }

  #isAtShutGate(): boolean {
    const gate = this.level.placeOf('gate');
    return this.#isNear(gate, EARSHOT) && this.level.isBlocked(gate);
  }

  #openGate(): void {
    const gate = this.level.placeOf('gate');
    this.level.clear(gate);
    this.#sparks.burst(gate, PALETTE.flame);
    playEffect(this, 'fanfare');
  }

  #strike(blade: Rect): void {
    for (const bush of this.level.bushesIn(blade)) {
      this.level.clear(bush);
      this.#sparks.burst(bush, PALETTE.leaf);
      playEffect(this, 'cut');
      if (this.getDirector()!.random.next() < BERRY_CHANCE)
        this.#drop('berry', bush.add({ x: 0, y: -4 }));
    }
    for (const slime of this.slimes) {
      if (!blade.intersectsRect(slime.getBoundingBox())) continue;
      this.#sparks.burst(slime.getPosition(), PALETTE.slime);
      if (!slime.takeHit()) continue;
      // Clear of any wall that he stood against, which would hide it.
      if (slime.species === 'king') this.#drop('key', slime.getPosition().add({ x: 0, y: 3 }));
      this.slimes.delete(slime);
      slime.removeFromParent();
    }
  }

  #drop(item: Item, { x, y }: Point): void {
    const sprite = standingSprite(item, x, y);
    sprite.runAction(new RepeatForever(new JumpBy(0.8, Vec2.ZERO, 2, 1)));
    this.pickups.set(sprite, item);
    this.#actors.addChild(sprite);
  }

  #take(sprite: Sprite, item: Item): void {
    this.belongings.items.push(item);
    this.#sparks.burst(sprite.getPosition(), PALETTE.paper);
    playEffect(this, item === 'berry' ? 'pickup' : 'fanfare');
    this.pickups.delete(sprite);
    sprite.removeFromParent();
  }

  #loseHeart(): void {
    this.#camera.shake(0.25, 3);
    if (--this.belongings.hearts > 0) return;
    this.belongings.hearts = HEARTS;
    this.hero.setPosition(this.level.placeOf('start'));
    this.#say('rescued');
  }

  #embers(): Vec2[] {
    return [...this.pickups]
      .filter(([, item]) => item === 'ember')
      .map(([sprite]) => sprite.getPosition());
  }

  #isNear(point: Point, distance: number): boolean {
    return this.hero.getPosition().distance(point) < distance;
  }
}
