/** Cocos's built-in physics, which was Chipmunk, on `copra/physics`. */
import * as copra from '../../../index.ts';
import * as physics from '../../../physics/index.ts';
import { bind, extend, needless } from '../bridge/definition.ts';
import { createScene, Scene } from '../cc/layers.ts';
import { Node } from '../cc/node.ts';
import { PhysicsBody } from './bodies.ts';
import { contactClasses } from './contacts.ts';
import { jointClasses } from './joints.ts';
import { shapeClasses } from './shapes.ts';

const { PhysicsWorld: World } = physics;
const { DEBUGDRAW_NONE, DEBUGDRAW_SHAPE, DEBUGDRAW_JOINT, DEBUGDRAW_CONTACT, DEBUGDRAW_ALL } =
  World;

/** A query goes on only while its callback returns true. */
type Callback = (world: physics.PhysicsWorld, result: object) => unknown;

/** Unlike copra, Chipmunk reports the shapes that a ray starts in, even if the ray has no length. */
function rayCast(
  world: physics.PhysicsWorld,
  callback: Callback,
  start: copra.Point,
  ended: copra.Point,
): void {
  const along = copra.Vec2.from(ended).subtract(start);
  const report = (hit: object): boolean => Boolean(callback(world, { ...hit, start, ended }));
  const isLong = along.x !== 0 || along.y !== 0;
  const normal = isLong ? along.getNormalized() : along;
  let goesOn = true;
  if (isLong) world.rayCast((_, hit) => (goesOn = report(hit)), start, ended);
  for (const shape of world.getShapes(start))
    goesOn &&= report({ shape, contact: ended, normal, fraction: 0 });
}

const PhysicsWorld = bind(World, null, {
  statics: { DEBUGDRAW_NONE, DEBUGDRAW_SHAPE, DEBUGDRAW_JOINT, DEBUGDRAW_CONTACT, DEBUGDRAW_ALL },
  methods: {
    getScene() {
      return this.getRoot();
    },
    rayCast(callback: Callback, start: copra.Point, ended: copra.Point) {
      rayCast(this, callback, start, ended);
    },
    queryRect(callback: Callback, area: copra.RectLike) {
      this.queryRect((world, shape) => Boolean(callback(world, shape)), area);
    },
    queryPoint(callback: Callback, point: copra.Point) {
      this.queryPoint((world, shape) => Boolean(callback(world, shape)), point);
    },
    setFixedUpdateRate(stepsPerSecond: number) {
      if (stepsPerSecond > 0) this.setFixedUpdateRate(stepsPerSecond);
    },
    ...needless('setUpdateRate'),
  },
});

/** @internal */
export const namespaces = {
  cc: {
    PhysicsWorld,
    ...{ PhysicsBody, ...shapeClasses, ...jointClasses, ...contactClasses },
    Node: extend(Node, {
      methods: {
        setPhysicsBody: copra.Node.prototype.setPhysicsBody,
        getPhysicsBody: copra.Node.prototype.getPhysicsBody,
      },
    }),
    Scene: extend(Scene, {
      statics: { createWithPhysics: () => createScene() },
      methods: {
        // Any scene has a world, as soon as it is asked for.
        initWithPhysics: () => true,
        getPhysicsWorld() {
          return World.of(this);
        },
      },
    }),
  },
};
