/**
 * Rigid bodies, on Box2D.
 * @module copra/physics
 */
export { type BodyType, PhysicsBody } from './body.ts';
export {
  EventListenerPhysicsContact,
  EventListenerPhysicsContactWithBodies,
  EventListenerPhysicsContactWithGroup,
  EventListenerPhysicsContactWithShapes,
  PhysicsContact,
  type PhysicsContactData,
  PhysicsContactPostSolve,
  PhysicsContactPreSolve,
} from './contact.ts';
export { PhysicsJoint } from './joints/joint.ts';
export {
  PhysicsJointDistance,
  PhysicsJointFixed,
  PhysicsJointGroove,
  PhysicsJointLimit,
  PhysicsJointPin,
  PhysicsJointSpring,
} from './joints/linear.ts';
export {
  PHYSICSBODY_MATERIAL_DEFAULT,
  PhysicsMaterial,
  PHYSICSSHAPE_MATERIAL_DEFAULT,
} from './material.ts';
export {
  PhysicsJointMotor,
  PhysicsJointRotaryLimit,
  PhysicsJointRotarySpring,
} from './joints/rotary.ts';
export { PhysicsScene } from './scene.ts';
export { PhysicsShape } from './shape.ts';
export {
  PhysicsShapeBox,
  PhysicsShapeCircle,
  PhysicsShapeEdgeBox,
  PhysicsShapeEdgeChain,
  PhysicsShapeEdgePolygon,
  PhysicsShapeEdgeSegment,
  PhysicsShapePolygon,
} from './shapes.ts';
export { createBodyFromObjects, createBodyFromTiles } from './tiled.ts';
export { type PhysicsRayCastInfo, PhysicsWorld, type QueryCallback } from './world.ts';
