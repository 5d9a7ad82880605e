import * as physics from '../../../physics/index.ts';
import { bind, bindEach, needless } from '../bridge/definition.ts';
import { toDegrees, toRadians } from './units.ts';

type Bodies = [a: physics.PhysicsBody, b: physics.PhysicsBody];

const { PhysicsJointPin, PhysicsJointFixed, PhysicsJointDistance, PhysicsJointLimit } = physics;
const { PhysicsJointSpring, PhysicsJointGroove, PhysicsJointRotarySpring } = physics;

const PhysicsJoint = bind(physics.PhysicsJoint, null, {
  methods: {
    // So it is spelt in Cocos.
    removeFormWorld() {
      this.removeFromWorld();
    },
    ...needless('setMaxForce'),
  },
});

/** @internal */
export const jointClasses = {
  PhysicsJoint,
  ...bindEach({ PhysicsJointPin, PhysicsJointFixed, PhysicsJointDistance }, PhysicsJoint),
  ...bindEach({ PhysicsJointLimit, PhysicsJointSpring, PhysicsJointGroove }, PhysicsJoint),
  PhysicsJointRotarySpring: bind(PhysicsJointRotarySpring, PhysicsJoint, {
    methods: {
      setRestAngle(radians: number) {
        this.setRestAngle(-toDegrees(radians));
      },
      getRestAngle() {
        return -toRadians(this.getRestAngle());
      },
    },
  }),
  // Turning the other way, the ends change places.
  PhysicsJointRotaryLimit: bind(physics.PhysicsJointRotaryLimit, PhysicsJoint, {
    statics: {
      construct: (...[a, b, min = 0, max = 0]: [...Bodies, number?, number?]) =>
        new physics.PhysicsJointRotaryLimit(a, b, toDegrees(max), toDegrees(min)),
    },
    methods: {
      setMin(radians: number) {
        this.setMax(toDegrees(radians));
      },
      setMax(radians: number) {
        this.setMin(toDegrees(radians));
      },
      getMin() {
        return toRadians(this.getMax());
      },
      getMax() {
        return toRadians(this.getMin());
      },
    },
  }),
  // Chipmunk's motor turns the first body against the second.
  PhysicsJointMotor: bind(physics.PhysicsJointMotor, PhysicsJoint, {
    statics: {
      construct: (...[a, b, rate]: [...Bodies, number]) =>
        new physics.PhysicsJointMotor(a, b, -toDegrees(rate)),
    },
    methods: {
      setRate(radians: number) {
        this.setRate(-toDegrees(radians));
      },
      getRate() {
        return -toRadians(this.getRate());
      },
      setMaxForce: physics.PhysicsJointMotor.prototype.setMaxForce,
    },
  }),
};
