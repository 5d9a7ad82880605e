import type { Node } from '../scene/node.ts';
import { Scene } from '../scene/scene.ts';
import { PhysicsWorld } from './world.ts';

/** A scene with Cocos's way of reaching its world. Bodies work in any scene. */
export class PhysicsScene extends Scene {
  static createWithPhysics<T extends PhysicsScene>(this: (new () => T) & typeof Node): T {
    return this.create<T, []>();
  }

  getPhysicsWorld(): PhysicsWorld {
    return PhysicsWorld.of(this);
  }
}
