import { Vec2 } from '../math/vec2.ts';
import * as internal from '../support/internal.ts';
import {
  combine,
  type Mass,
  reweigh,
  type Stretch,
  stretchPiece,
  weigh,
} from './geometry/piece.ts';
import type { PhysicsShape } from './shape.ts';

/** Of a body with no shape to weigh. */
const FORMLESS: Mass = { mass: 1, center: Vec2.ZERO, moment: 200 };

/** A body's mass, spread by its shapes' densities, or evenly if none has one. A stretch adds none. */
export function massOf(
  shapes: readonly PhysicsShape[],
  stretch: Stretch,
  givenMass: number | null,
  givenMoment: number | null,
): Mass {
  const volumes = shapes.map(({ [internal.pieces]: pieces }) =>
    combine(pieces.flatMap((piece) => stretchPiece(stretch, piece)).map(weigh)),
  );
  const dense = combine(volumes.map((volume, i) => reweigh(volume, shapes[i].getMass())));
  const spread = dense.mass > 0 ? dense : shapes.length > 0 ? combine(volumes) : FORMLESS;
  const { mass, center, moment } = reweigh(spread, givenMass ?? (dense.mass || 1));
  return { mass, center, moment: givenMoment ?? moment };
}
