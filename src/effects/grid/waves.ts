/** Grid actions that swing to and fro. */
import { checkPoint } from '../../actions/values.ts';
import type { SizeLike } from '../../math/size.ts';
import { type Point, Vec2 } from '../../math/vec2.ts';
import { finite, nonNegative } from '../../support/checks.ts';
import { Grid3D } from './grid-3d.ts';
import { GridAction, type GridClass } from './grid-action.ts';
import type { GridBase } from './grid-base.ts';
import { TiledGrid3D } from './tiled-grid-3d.ts';

/** Radians of a wave for each point: long ones across the picture, and short ones in a ripple. */
const SWELL = 0.01;
const RIPPLE = 0.1;
/** Radians of a twirl of amplitude 1, for each cell from its centre. */
const TWIST = 0.1;

/** `waves` counts the swings in the whole duration. `amplitude` is in points. */
type WaveArguments = [duration: number, gridSize: SizeLike, waves: number, amplitude: number];

export abstract class WaveAction<Grid extends GridBase = GridBase> extends GridAction<Grid> {
  readonly #waves: number;
  #amplitude: number;
  #rate = 1;

  constructor(
    gridClass: GridClass<Grid>,
    ...[duration, gridSize, waves, amplitude]: WaveArguments
  ) {
    super(gridClass, duration, gridSize);
    this.#waves = finite(new.target.name, waves);
    this.#amplitude = finite(new.target.name, amplitude);
  }

  setAmplitude(amplitude: number): void {
    this.#amplitude = finite('setAmplitude', amplitude);
  }

  getAmplitude(): number {
    return this.#amplitude;
  }

  /** @param rate Multiplies the amplitude. */
  setAmplitudeRate(rate: number): void {
    this.#rate = finite('setAmplitudeRate', rate);
  }

  getAmplitudeRate(): number {
    return this.#rate;
  }

  /** @param phase Radians by which this place is ahead. */
  protected swing(t: number, phase = 0): number {
    return Math.sin(2 * Math.PI * this.#waves * t + phase) * this.#amplitude * this.#rate;
  }

  protected settings(): WaveArguments {
    return [this.getDuration(), this.gridSize, this.#waves, this.#amplitude];
  }
}

/** Waves in the plane. Horizontal ones run along x and move the picture up and down. */
export class Waves extends WaveAction<Grid3D> {
  readonly #horizontal: boolean;
  readonly #vertical: boolean;

  constructor(
    duration: number,
    gridSize: SizeLike,
    waves: number,
    amplitude: number,
    horizontal = true,
    vertical = true,
  ) {
    super(Grid3D, duration, gridSize, waves, amplitude);
    this.#horizontal = horizontal;
    this.#vertical = vertical;
  }

  update(t: number): void {
    this.getGrid().deform((vertex) => {
      const { x, y } = vertex;
      if (this.#vertical) vertex.x += this.swing(t, y * SWELL);
      if (this.#horizontal) vertex.y += this.swing(t, x * SWELL);
    });
  }

  override clone(): Waves {
    return new Waves(...this.settings(), this.#horizontal, this.#vertical);
  }
}

/** Waves towards the eye, which run along the diagonal. */
export class Waves3D extends WaveAction<Grid3D> {
  constructor(...args: WaveArguments) {
    super(Grid3D, ...args);
  }

  update(t: number): void {
    this.getGrid().deform((vertex) => (vertex.z += this.swing(t, (vertex.x + vertex.y) * SWELL)));
  }

  override clone(): Waves3D {
    return new Waves3D(...this.settings());
  }
}

/** The picture sloshes inside edges that stay still. */
export class Liquid extends WaveAction<Grid3D> {
  constructor(...args: WaveArguments) {
    super(Grid3D, ...args);
  }

  update(t: number): void {
    const { width, height } = this.gridSize;
    this.getGrid().deform((vertex) => {
      if (vertex.column % width === 0 || vertex.row % height === 0) return;
      vertex.x += this.swing(t, vertex.x * SWELL);
      vertex.y += this.swing(t, vertex.y * SWELL);
    });
  }

  override clone(): Liquid {
    return new Liquid(...this.settings());
  }
}

abstract class CentredWaveAction extends WaveAction<Grid3D> {
  #position: Vec2;

  constructor(position: Point, ...args: WaveArguments) {
    super(Grid3D, ...args);
    this.#position = Vec2.from(checkPoint(new.target.name, position));
  }

  /** The centre, in the grid's space. */
  setPosition(position: Point): void {
    this.#position = Vec2.from(checkPoint('setPosition', position));
  }

  getPosition(): Vec2 {
    return this.#position;
  }
}

/** Rings spread from a point, and die away at `radius`. */
export class Ripple3D extends CentredWaveAction {
  readonly #radius: number;

  constructor(
    duration: number,
    gridSize: SizeLike,
    position: Point,
    radius: number,
    waves: number,
    amplitude: number,
  ) {
    super(position, duration, gridSize, waves, amplitude);
    this.#radius = nonNegative('Ripple3D', 'the radius', radius);
  }

  update(t: number): void {
    const { x, y } = this.getPosition();
    this.getGrid().deform((vertex) => {
      const inside = this.#radius - Math.sqrt((vertex.x - x) ** 2 + (vertex.y - y) ** 2);
      if (inside > 0) vertex.z += this.swing(t, inside * RIPPLE) * (inside / this.#radius) ** 2;
    });
  }

  override clone(): Ripple3D {
    const [duration, gridSize, ...wave] = this.settings();
    return new Ripple3D(duration, gridSize, this.getPosition(), this.#radius, ...wave);
  }
}

/** Twists about a point, one way and then the other, and the more the further out. */
export class Twirl extends CentredWaveAction {
  /** @param amplitude Tenths of a radian for each cell from the centre. */
  constructor(
    duration: number,
    gridSize: SizeLike,
    position: Point,
    twirls: number,
    amplitude: number,
  ) {
    super(position, duration, gridSize, twirls, amplitude);
  }

  update(t: number): void {
    const grid = this.getGrid();
    const step = grid.getStep();
    const centre = this.getPosition();
    const twist = this.swing(t) * TWIST;
    grid.deform((vertex) => {
      const x = vertex.x - centre.x;
      const y = vertex.y - centre.y;
      const angle = twist * Math.sqrt((x / step.x) ** 2 + (y / step.y) ** 2);
      vertex.x = centre.x + x * Math.cos(angle) - y * Math.sin(angle);
      vertex.y = centre.y + x * Math.sin(angle) + y * Math.cos(angle);
    });
  }

  override clone(): Twirl {
    const [duration, gridSize, ...wave] = this.settings();
    return new Twirl(duration, gridSize, this.getPosition(), ...wave);
  }
}

/** Level tiles ride a wave towards the eye. */
export class WavesTiles3D extends WaveAction<TiledGrid3D> {
  constructor(...args: WaveArguments) {
    super(TiledGrid3D, ...args);
  }

  update(t: number): void {
    this.getGrid().deform((vertex) => {
      vertex.z += this.swing(t, (vertex.middleX + vertex.middleY) * SWELL);
    });
  }

  override clone(): WavesTiles3D {
    return new WavesTiles3D(...this.settings());
  }
}

/** The two colours of a chessboard take turns to jump towards the eye. */
export class JumpTiles3D extends WaveAction<TiledGrid3D> {
  constructor(duration: number, gridSize: SizeLike, numberOfJumps: number, amplitude: number) {
    super(TiledGrid3D, duration, gridSize, numberOfJumps, amplitude);
  }

  update(t: number): void {
    const jump = this.swing(t);
    this.getGrid().deform(
      (vertex) => (vertex.z += (vertex.column + vertex.row) % 2 ? -jump : jump),
    );
  }

  override clone(): JumpTiles3D {
    return new JumpTiles3D(...this.settings());
  }
}
