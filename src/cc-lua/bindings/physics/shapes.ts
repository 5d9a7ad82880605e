import { isObject } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import * as physics from '../../../physics/index.ts';
import { bind } from '../bridge/definition.ts';
import { Ref } from '../cc/ref.ts';

const { PhysicsShapeCircle: Circle, PhysicsShapePolygon: Polygon } = physics;
const { PhysicsShapeEdgeChain: Chain, PhysicsShapeEdgePolygon: Loop } = physics;

type Shape = physics.PhysicsShape & { getPoints?(): readonly copra.Vec2[] };

/** A material is a table in Lua. */
export function materialOf(value: unknown): unknown {
  if (!isObject(value) || !('density' in value)) return value;
  const { density, restitution, friction } = value as unknown as physics.PhysicsMaterial;
  return new physics.PhysicsMaterial(density, restitution, friction);
}

function centerOf(shape: Shape): copra.Vec2 {
  if (shape instanceof Circle) return shape.getOffset();
  const points = shape.getPoints!();
  return points.reduce((sum, point) => sum.add(point)).scale(1 / points.length);
}

function shifted(shape: Shape, by: copra.Vec2): physics.PhysicsShape {
  const material = shape.getMaterial();
  if (shape instanceof Circle)
    return new Circle(shape.getRadius(), material, centerOf(shape).add(by));
  const Type = shape instanceof Polygon ? Polygon : shape instanceof Loop ? Loop : Chain;
  return new Type(
    shape.getPoints!().map((point) => point.add(by)),
    material,
  );
}

/** A shape cannot move within its body, so each gives way to one like it. */
export function shiftShapes(body: physics.PhysicsBody, by: copra.Vec2): void {
  for (const shape of body.getShapes()) {
    const copy = body.addShape(shifted(shape, by));
    copy.setSensor(shape.isSensor());
    for (const name of [
      'CategoryBitmask',
      'CollisionBitmask',
      'ContactTestBitmask',
      'Group',
      'Tag',
    ] as const)
      copy[`set${name}`](shape[`get${name}`]());
    body.removeShape(shape);
  }
}

const PhysicsShape = bind(physics.PhysicsShape, Ref, {
  convert: materialOf,
  methods: {
    containsPoint(point: copra.Point) {
      return this.getBody()?.getWorld()?.getShapes(point).includes(this) ?? false;
    },
    getMaterial() {
      const { density, restitution, friction } = this.getMaterial();
      return { density, restitution, friction };
    },
    getCenter() {
      return centerOf(this);
    },
    getOffset() {
      return centerOf(this);
    },
    getPointsCount() {
      return (this as Shape).getPoints?.().length ?? 0;
    },
  },
});

const made = { convert: materialOf };
const PhysicsShapePolygon = bind(Polygon, PhysicsShape, made);

/** @internal */
export const shapeClasses = {
  PhysicsShape,
  PhysicsShapePolygon,
  PhysicsShapeBox: bind(physics.PhysicsShapeBox, PhysicsShapePolygon, made),
  PhysicsShapeCircle: bind(Circle, PhysicsShape, made),
  PhysicsShapeEdgeChain: bind(Chain, PhysicsShape, made),
  PhysicsShapeEdgePolygon: bind(Loop, PhysicsShape, made),
  PhysicsShapeEdgeBox: bind(physics.PhysicsShapeEdgeBox, PhysicsShape, made),
  PhysicsShapeEdgeSegment: bind(physics.PhysicsShapeEdgeSegment, PhysicsShape, {
    ...made,
    methods: {
      getPointA() {
        return this.getPoints()[0];
      },
      getPointB() {
        return this.getPoints()[1];
      },
    },
  }),
};
