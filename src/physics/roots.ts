import type { Node } from '../scene/node.ts';
import type { PhysicsWorld } from './world.ts';

/** Each world, by its root. */
export const worlds = new WeakMap<Node, PhysicsWorld>();
