import * as copra from '../../index.ts';
import { getDirector } from '../app/current.ts';
import { withAsset } from '../assets/files.ts';
import { frameOf, type PictureLike, withNativeFrame } from '../assets/frame-cache.ts';
import type { TextureLike } from '../assets/texture-cache.ts';
import { type Texture2D, wrapTexture } from '../assets/texture.ts';
import { defineProperties, make } from '../base/class.ts';
import { color } from '../base/color.ts';
import { p } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { toChoice, toColor, toNumber, toPoint } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { copyMembers, nodeClass } from '../nodes/node.ts';
import { setBlendFunc } from '../nodes/sprite.ts';

const system = copra.ParticleSystem.prototype;
const MODES: readonly copra.EmitterMode[] = ['gravity', 'radius'];
const POSITION_TYPES: readonly copra.PositionType[] = ['free', 'relative', 'grouped'];

const varied = <Name extends string>(...names: Name[]): (Name | `${Name}Var`)[] =>
  names.flatMap((name) => [name, `${name}Var` as const]);

// The settings that both engines have, by what follows `set` in their names.
const NUMBERS = [
  ...varied('Life', 'Angle', 'Speed', 'RadialAccel', 'TangentialAccel', 'RotatePerSecond'),
  ...varied('StartSize', 'EndSize', 'StartSpin', 'EndSpin', 'StartRadius', 'EndRadius'),
  ...(['Duration', 'EmissionRate', 'TotalParticles'] as const),
];
const COLORS = varied('StartColor', 'EndColor');
const POINTS = ['Gravity', 'PosVar', 'SourcePosition'] as const;
const OTHERS = [
  'EmitterMode',
  'PositionType',
  'RotationIsDir',
  'Texture',
  'BlendFunc',
  'Position',
] as const;
type Setting = (typeof NUMBERS | typeof COLORS | typeof POINTS)[number];

type Kept = Pick<
  copra.ParticleSystem,
  | `${'get' | 'set'}${Setting | 'RotationIsDir'}`
  | `${'is' | 'set'}${'AutoRemoveOnFinish' | 'BlendAdditive'}`
  | 'resetSystem'
  | 'stopSystem'
  | 'isActive'
  | 'isFull'
  | 'getParticleCount'
  | 'getBlendFunc'
>;

export class ParticleSystem extends nodeClass<Kept>(copra.ParticleSystem) {
  static readonly MODE_GRAVITY = 0;
  static readonly MODE_RADIUS = 1;
  static readonly TYPE_FREE = 0;
  static readonly TYPE_RELATIVE = 1;
  static readonly TYPE_GROUPED = 2;
  static readonly SHAPE_MODE = 0;
  static readonly TEXTURE_MODE = 1;
  static readonly STAR_SHAPE = 0;
  static readonly BALL_SHAPE = 1;

  static {
    const accept = (
      names: readonly Setting[],
      check: (value: unknown, call: string) => unknown,
      copy?: (value: never) => unknown,
    ): void => {
      for (const name of names) {
        const [get, set] = [system[`get${name}`], system[`set${name}`]];
        Object.assign(this.prototype, {
          [`set${name}`](value: unknown): void {
            leniently(() => Reflect.apply(set, this, [check(value, `set${name}`)]));
          },
          [`get${name}`](): unknown {
            const value = Reflect.apply(get, this, []) as never;
            return copy ? copy(value) : value;
          },
        });
        defineProperties(this, { [name[0].toLowerCase() + name.slice(1)]: name });
      }
    };
    accept(NUMBERS, toNumber);
    accept(COLORS, toColor, color);
    accept(POINTS, (value, call) => toPoint(value, 0, call), p);
    defineProperties(this, {
      active: 'Active',
      autoRemoveOnFinish: 'AutoRemoveOnFinish',
      emitterMode: 'EmitterMode',
      particleCount: 'ParticleCount',
      positionType: 'PositionType',
      rotatePerS: 'RotatePerSecond',
      rotatePerSVar: 'RotatePerSecondVar',
      rotationIsDir: 'RotationIsDir',
      sourcePos: 'SourcePosition',
      texture: 'Texture',
    });
  }

  static createWithTotalParticles(count: number): ParticleSystem {
    return make(ParticleSystem, count);
  }

  /** Takes a particle file, or a number of particles. */
  override ctor(source?: string | number): void {
    if (typeof source === 'string') this.initWithFile(source);
    else if (source) this.initWithTotalParticles(source);
  }

  initWithFile(file: string): boolean {
    let isLate = false;
    withAsset('particle effect', file, ({ position, ...options }) =>
      // By the time that a late file comes, the game has placed the emitter.
      system.configure.call(this, isLate ? options : { ...options, position }),
    );
    isLate = true;
    return true;
  }

  initWithTotalParticles(count: number): boolean {
    this.setTotalParticles(Math.round(count));
    return true;
  }

  getEmitterMode(): number {
    return MODES.indexOf(system.getEmitterMode.call(this));
  }

  setEmitterMode(mode: number): void {
    system.setEmitterMode.call(this, toChoice(mode, MODES));
  }

  getPositionType(): number {
    return POSITION_TYPES.indexOf(system.getPositionType.call(this));
  }

  setPositionType(type: number): void {
    system.setPositionType.call(this, toChoice(type, POSITION_TYPES));
  }

  getTexture(): Texture2D {
    return wrapTexture(system.getTexture.call(this));
  }

  setTexture(picture: PictureLike | null): void {
    withNativeFrame(picture, (frame) => system.setTexture.call(this, frame));
  }

  setTextureWithRect(texture: TextureLike, area: copra.RectLike): void {
    this.setTexture(frameOf(texture, area));
  }

  setDisplayFrame(frame: PictureLike): void {
    this.setTexture(frame);
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }

  addParticle(): boolean {
    const hasRoom = !this.isFull();
    system.addParticles.call(this, 1);
    return hasRoom;
  }

  /** A new emitter with the same settings, and no particles yet. */
  clone(): ParticleSystem {
    const copy = make(ParticleSystem);
    for (const name of [...OTHERS, ...NUMBERS, ...COLORS, ...POINTS])
      copy[`set${name}`](this[`get${name}`]() as never);
    copy.setAutoRemoveOnFinish(this.isAutoRemoveOnFinish());
    return copy;
  }

  destroyParticleSystem(): void {
    this.unscheduleUpdate();
  }

  // Only the old canvas renderer drew shapes in place of the texture.
  setDrawMode(_mode: number): void {}
  setShapeType(_shape: number): void {}
}

/** A ready-made emitter, with copra's own look. It starts in the middle of the screen, or at its top. */
export function preset(
  Native: new () => copra.ParticleSystem,
  height = 0.5,
): new () => ParticleSystem {
  const Lenient = nodeClass(Native);
  copyMembers(
    ParticleSystem.prototype,
    Object.getPrototypeOf(ParticleSystem.prototype),
    Lenient.prototype,
  );
  countAs(Lenient, ParticleSystem);
  return class extends (Lenient as new () => ParticleSystem) {
    override ctor(count?: number): void {
      const screen = getDirector().getWinSize();
      this.setPosition(screen.width / 2, screen.height * height);
      super.ctor(count);
    }
  };
}
