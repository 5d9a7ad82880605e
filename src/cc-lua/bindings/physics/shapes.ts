import { isObject } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import * as physics from '../../../physics/index.ts';
import { bind } from '../bridge/definition.ts';
import { Ref } from '../cc/ref.ts';

const { PhysicsShapeCircle: Circle, PhysicsShapePolygon: Polygon } = physics;
const { PhysicsShapeEdgeChain: Chain, PhysicsShapeEdgePolygon: Loop } = physics;

type Shape = physics.PhysicsShape & { getPoints?(): readonly copra.Vec2[] };

/** In the place of `PHYSICS_INFINITY`, which is beyond what the engine takes. */
const MOST_DENSITY = 1e6;

/** A material is a table in Lua. A field that is nil counts as 0. */
export function materialOf(value: unknown): unknown {
  if (!isObject(value) || !('density' in value || 'friction' in value)) return value;
  const { density = 0, restitution = 0, friction = 0 } = value as Record<string, number>;
  return new physics.PhysicsMaterial(Math.min(density, MOST_DENSITY), restitution, friction);
}

function middleOf(points: readonly copra.Point[]): copra.Vec2 {
  return points
    .reduce<copra.Vec2>((sum, point) => sum.add(point), copra.Vec2.ZERO)
    .scale(1 / points.length);
}

function centerOf(shape: Shape): copra.Vec2 {
  return shape instanceof Circle ? shape.getOffset() : middleOf(shape.getPoints!());
}

type Move = (point: copra.Vec2) => copra.Vec2;

function moved(shape: Shape, move: Move): physics.PhysicsShape {
  const material = shape.getMaterial();
  if (shape instanceof Circle)
    return new Circle(shape.getRadius(), material, move(centerOf(shape)));
  const Type = shape instanceof Polygon ? Polygon : shape instanceof Loop ? Loop : Chain;
  return new Type(shape.getPoints!().map(move), material);
}

/** A shape cannot move within its body, so each gives way to one like it. */
export function moveShapes(body: physics.PhysicsBody, move: Move): void {
  for (const shape of body.getShapes()) {
    const copy = body.addShape(moved(shape, move));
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
  statics: { getPolygonCenter: middleOf, getPolyonCenter: middleOf },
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
    getPoint(index: number) {
      return (this as Shape).getPoints?.()[index];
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
