import type { Point } from '../math/vec2.ts';
import type { Component } from './component.ts';

/** `copra/physics` names its body here, so that a node's methods are typed and this folder needs none of it. */
export interface PhysicsTypes {}

/** What this folder needs of a body. */
interface Movable extends Component {
  setVelocity(velocity: Point): void;
  setAngularVelocity(degrees: number): void;
}

export type NodeBody = PhysicsTypes extends { body: infer Body } ? Body : Movable;
