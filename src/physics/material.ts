import { amount } from './checks.ts';

/** What a shape is made of. Two shapes that meet multiply their restitutions, and their frictions. */
export class PhysicsMaterial {
  /** Mass for each square point. */
  readonly density: number;
  /** The share of its speed that a bounce keeps. */
  readonly restitution: number;
  readonly friction: number;

  constructor(density = 0, restitution = 0, friction = 0) {
    const call = 'PhysicsMaterial';
    this.density = amount(call, 'the density', density, 1e6);
    this.restitution = amount(call, 'the restitution', restitution, 1e6);
    this.friction = amount(call, 'the friction', friction, 1e6);
  }
}

export const PHYSICSBODY_MATERIAL_DEFAULT = /* @__PURE__ */ new PhysicsMaterial(0.1, 0.5, 0.5);
export const PHYSICSSHAPE_MATERIAL_DEFAULT = /* @__PURE__ */ new PhysicsMaterial(0, 0.5, 0.5);
