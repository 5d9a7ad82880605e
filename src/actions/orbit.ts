import { identityMatrix } from '../math/matrix.ts';
import { RADIANS } from '../math/scalar.ts';
import { finite } from '../support/checks.ts';
import { ActionInterval } from './interval.ts';

type Orbit = [
  radius: number,
  deltaRadius: number,
  angleZ: number,
  deltaAngleZ: number,
  angleX: number,
  deltaAngleX: number,
];

const view = { m: /* @__PURE__ */ identityMatrix() };

/**
 * Shows the node as an eye sees it that circles its anchor point. It sets the additional transform,
 * and leaves it set. `angleZ` is the eye's angle from straight ahead, and `angleX` the direction in
 * which it leaves: 0 to the right, 90 upwards. Both are degrees. As in Cocos, the radius has
 * no effect.
 */
export class OrbitCamera extends ActionInterval {
  readonly #orbit: Orbit;

  constructor(duration: number, ...orbit: Orbit) {
    super(duration);
    for (let i = 0; i < 6; i++) finite('OrbitCamera', orbit[i]);
    this.#orbit = orbit;
  }

  update(t: number): void {
    const orbit = this.#orbit;
    const away = (orbit[2] + orbit[3] * t) * RADIANS;
    const around = (orbit[4] + orbit[5] * t) * RADIANS;
    // The rows of the matrix: the eye's right, its up, and the way to it.
    const eyeX = Math.sin(away) * Math.cos(around);
    const eyeY = Math.sin(away) * Math.sin(around);
    const eyeZ = Math.cos(away);
    const level = Math.sqrt(eyeX * eyeX + eyeZ * eyeZ);
    const overhead = level < 1e-9;
    const rightX = overhead ? 1 : eyeZ / level;
    const rightZ = overhead ? 0 : -eyeX / level;
    const { m } = view;
    m[0] = rightX;
    m[8] = rightZ;
    m[1] = eyeY * rightZ;
    m[5] = level;
    m[9] = -eyeY * rightX;
    m[2] = eyeX;
    m[6] = eyeY;
    m[10] = eyeZ;

    const { x, y } = this.target!.getAnchorPointInPoints();
    m[12] = x - m[0] * x;
    m[13] = y - m[1] * x - m[5] * y;
    m[14] = -m[2] * x - m[6] * y;
    this.target!.setAdditionalTransform(view);
  }

  override clone(): OrbitCamera {
    return new OrbitCamera(this.getDuration(), ...this.#orbit);
  }

  override reverse(): OrbitCamera {
    const [radius, dRadius, z, dZ, x, dX] = this.#orbit;
    return new OrbitCamera(
      this.getDuration(),
      radius + dRadius,
      -dRadius,
      z + dZ,
      -dZ,
      x + dX,
      -dX,
    );
  }
}
