import { finite, show } from '../support/checks.ts';
import { Creatable } from '../support/create.ts';
import * as internal from '../support/internal.ts';
import type { PhysicsBody } from './body.ts';
import { amount, bitmask, bounded } from './checks.ts';
import { combine, type Piece, weigh } from './geometry/piece.ts';
import { PhysicsMaterial, PHYSICSSHAPE_MATERIAL_DEFAULT } from './material.ts';

/** A part of a body. Its points are measured from the middle of the node's content, before scale. */
export abstract class PhysicsShape extends Creatable {
  /** @internal */
  readonly [internal.pieces]: readonly Piece[];
  /** @internal */
  [internal.owner]: PhysicsBody | null = null;
  readonly #area: number;
  readonly #settings = {
    density: 0,
    restitution: 0,
    friction: 0,
    surfaceSpeed: 0,
    isSensor: false,
    category: 0xffffffff,
    collision: 0xffffffff,
    contactTest: 0,
    group: 0,
  };
  #tag = 0;
  #userData: unknown = null;

  protected constructor(pieces: readonly Piece[], material = PHYSICSSHAPE_MATERIAL_DEFAULT) {
    super();
    this[internal.pieces] = pieces;
    this.#area = combine(pieces.map(weigh)).mass;
    Object.assign(this.#settings, checkedMaterial(material));
  }

  getBody(): PhysicsBody | null {
    return this[internal.owner];
  }

  /** Square points. */
  getArea(): number {
    return this.#area;
  }

  getMass(): number {
    return this.#area * this.#settings.density;
  }

  /** Changes the density. */
  setMass(mass: number): void {
    this.setDensity(amount('setMass', 'the mass', mass) / this.#area);
  }

  getMaterial(): PhysicsMaterial {
    return checkedMaterial(this.#settings);
  }

  setMaterial(material: PhysicsMaterial): void {
    this.#change(checkedMaterial(material));
  }

  getDensity(): number {
    return this.#settings.density;
  }

  setDensity(density: number): void {
    this.setMaterial({ ...this.#settings, density });
  }

  getRestitution(): number {
    return this.#settings.restitution;
  }

  setRestitution(restitution: number): void {
    this.setMaterial({ ...this.#settings, restitution });
  }

  getFriction(): number {
    return this.#settings.friction;
  }

  setFriction(friction: number): void {
    this.setMaterial({ ...this.#settings, friction });
  }

  getSurfaceSpeed(): number {
    return this.#settings.surfaceSpeed;
  }

  /** Makes a conveyor belt of its surface. Points a second, clockwise. */
  setSurfaceSpeed(speed: number): void {
    this.#change({ surfaceSpeed: bounded('setSurfaceSpeed', speed) });
  }

  isSensor(): boolean {
    return this.#settings.isSensor;
  }

  /** A sensor collides with nothing. Its contacts begin and separate, as the masks allow. */
  setSensor(isSensor: boolean): void {
    this.#change({ isSensor: Boolean(isSensor) });
  }

  getCategoryBitmask(): number {
    return this.#settings.category;
  }

  /** What it is. By default every bit is set. */
  setCategoryBitmask(bits: number): void {
    this.#change({ category: bitmask('setCategoryBitmask', bits) });
  }

  getCollisionBitmask(): number {
    return this.#settings.collision;
  }

  /** Two shapes collide if each has a category in the other's mask. By default every bit is set. */
  setCollisionBitmask(bits: number): void {
    this.#change({ collision: bitmask('setCollisionBitmask', bits) });
  }

  getContactTestBitmask(): number {
    return this.#settings.contactTest;
  }

  /** Listeners hear of two shapes if each has a category in the other's mask. By default no bit is set. */
  setContactTestBitmask(bits: number): void {
    this.#change({ contactTest: bitmask('setContactTestBitmask', bits) });
  }

  getGroup(): number {
    return this.#settings.group;
  }

  /** Shapes of one positive group always collide, and those of one negative group never. */
  setGroup(group: number): void {
    this.#change({ group: bitmask('setGroup', group) | 0 });
  }

  getTag(): number {
    return this.#tag;
  }

  setTag(tag: number): void {
    this.#tag = finite('setTag', tag);
  }

  getUserData(): unknown {
    return this.#userData;
  }

  setUserData(data: unknown): void {
    this.#userData = data;
  }

  #change(changes: Partial<Record<string, number | boolean>> | PhysicsMaterial): void {
    const settings: Record<string, unknown> = this.#settings;
    if (Object.entries(changes).every(([key, value]) => settings[key] === value)) return;
    Object.assign(settings, changes);
    this[internal.owner]?.[internal.refit](this);
  }
}

export function checkedShape<T>(call: string, shape: T): T {
  if (shape instanceof PhysicsShape) return shape;
  throw new TypeError(`${call}: expected a PhysicsShape, got ${show(shape)}.`);
}

function checkedMaterial(material: PhysicsMaterial): PhysicsMaterial {
  if (typeof material !== 'object' || !material || !('density' in material)) {
    throw new TypeError(
      `Expected a PhysicsMaterial, got ${show(material)}. It comes before the offset.`,
    );
  }
  return new PhysicsMaterial(material.density, material.restitution, material.friction);
}

export function collide(a: PhysicsShape, b: PhysicsShape): boolean {
  if (a.getGroup() !== 0 && a.getGroup() === b.getGroup()) return a.getGroup() > 0;
  return (
    (a.getCategoryBitmask() & b.getCollisionBitmask()) !== 0 &&
    (b.getCategoryBitmask() & a.getCollisionBitmask()) !== 0
  );
}

export function areReported(a: PhysicsShape, b: PhysicsShape): boolean {
  return (
    (a.getCategoryBitmask() & b.getContactTestBitmask()) !== 0 &&
    (b.getCategoryBitmask() & a.getContactTestBitmask()) !== 0
  );
}
