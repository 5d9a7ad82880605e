/** The ways across the field. Each starts and ends out of sight. */
import {
  CallFuncN,
  CardinalSplineTo,
  DelayTime,
  EaseCubicActionOut,
  EaseIn,
  EaseSineIn,
  type FiniteTimeAction,
  MoveBy,
  type Node,
  type Point,
  RemoveSelf,
  Sequence,
} from 'copra';
import { FIELD, MIDDLE, SIGHT } from '../look.ts';

export interface Flight {
  readonly from: Point;
  /** Makes the action that flies it, and removes the enemy at its end. */
  plan(ship: Node): FiniteTimeAction;
}

/** -1 starts on the left, and 1 on the right. */
export type Side = -1 | 1;

const ABOVE = FIELD.height + 90;
const BELOW = SIGHT.y - 90;

const leaving = (...legs: FiniteTimeAction[]): Sequence => new Sequence(...legs, new RemoveSelf());

/** @param marks Pairs of the distance from the middle, towards `side`, and the height. */
function curve(side: Side, seconds: number, ...marks: [number, number][]): Flight {
  const points = marks.map(([across, y]) => ({ x: MIDDLE + side * across, y }));
  return { from: points[0], plan: () => leaving(new CardinalSplineTo(seconds, points, 0)) };
}

export function swoop(side: Side): Flight {
  return curve(side, 4.6, [270, ABOVE], [240, 950], [60, 660], [-220, 700], [-430, 960]);
}

export function loop(side: Side): Flight {
  return curve(
    side,
    6.2,
    [430, 1120],
    [100, 1040],
    [-200, 850],
    [-60, 600],
    [200, 720],
    [80, 1000],
    [-160, ABOVE],
  );
}

export function slalom(side: Side): Flight {
  return curve(
    side,
    7,
    [60, ABOVE],
    [260, 1060],
    [40, 760],
    [260, 460],
    [40, 160],
    [240, -150],
    [100, BELOW],
  );
}

export function cross(side: Side, y = 1000): Flight {
  return curve(side, 7, [440, y], [200, y - 70], [0, y], [-200, y - 70], [-440, y]);
}

export function fall(from: Point, drift: number, speed: number): Flight {
  const way = { x: drift, y: BELOW - from.y };
  return { from, plan: () => leaving(new MoveBy(-way.y / speed, way)) };
}

export function drop(x: number, speed = 270): Flight {
  return fall({ x, y: ABOVE }, (MIDDLE - x) * 0.4, speed);
}

const descend = (y: number): FiniteTimeAction =>
  new EaseCubicActionOut(new MoveBy(1.3, { x: 0, y: y - ABOVE }));

/** Comes down to a height, stays, and goes back. */
export function hover(x: number, y: number, seconds = 9): Flight {
  const retreat = (): FiniteTimeAction => new EaseSineIn(new MoveBy(1.2, { x: 0, y: ABOVE - y }));
  return {
    from: { x, y: ABOVE },
    plan: () => leaving(descend(y), new DelayTime(seconds), retreat()),
  };
}

/** Comes into sight, takes aim, and rams the place where the ship was. */
export function dive(x: number): Flight {
  function ram(enemy: Node, ship: Node): void {
    const way = ship.getPosition().subtract(enemy).getNormalized().scale(1900);
    enemy.runAction(leaving(new EaseIn(new MoveBy(2.4, way), 1.6)));
  }
  return {
    from: { x, y: ABOVE },
    plan: (ship) => new Sequence(descend(1040), new CallFuncN((enemy) => ram(enemy, ship))),
  };
}
