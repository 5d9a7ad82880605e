/** An armature's `.ExportJson` as plain data. */
import type * as copra from '../../../index.ts';
import type * as studio from '../../../studio/index.ts';
import { isObject, toOptionalNumber } from '../../lenient/values.ts';

/** x and y; the scale of each axis; the turn of each axis in radians; then alpha, red, green and blue. */
export type Pose = readonly number[];
export const [X, Y, SCALE_X, SCALE_Y, SKEW_X, SKEW_Y, ALPHA, RED, GREEN, BLUE] = Array(10).keys();
export const REST: Pose = [0, 0, 1, 1, 0, 0, 255, 255, 255, 255];

export interface DisplayData {
  readonly type: 'sprite' | 'armature' | 'particles';
  /** Of a frame, an armature or a file. */
  readonly name: string;
  /** Where a sprite lies on its bone. */
  readonly pose: Pose;
}

export interface BoneData {
  readonly name: string;
  readonly parent: string;
  readonly displays: readonly DisplayData[];
}

/** What changes only at a key. */
export interface Look {
  /** Below 0 it shows nothing. */
  readonly display: number;
  readonly z: number;
  readonly blend: copra.BlendFunc;
  readonly event: string;
}

export interface BoneTrack {
  /** Relative to the parent bone. */
  readonly poses: readonly studio.Key<Pose>[];
  readonly looks: readonly studio.Key<Look>[];
  /** The share of a round by which the bone lags in a loop. */
  readonly delay: number;
}

/** Lengths are in sixtieths of a second. */
export interface Movement {
  readonly name: string;
  /** The keys lie from 0 to one less than this. */
  readonly frames: number;
  /** What a round takes, and what it takes to blend into the first. */
  readonly length: number;
  readonly blendLength: number;
  readonly speed: number;
  readonly loops: boolean;
  readonly tracks: ReadonlyMap<string, BoneTrack>;
}

export interface ArmatureData {
  readonly name: string;
  readonly bones: readonly BoneData[];
  readonly movements: readonly Movement[];
}

export interface ArmatureFile {
  readonly armatures: readonly ArmatureData[];
  /** The anchor of each picture, by its name without the extension. */
  readonly pivots: ReadonlyMap<string, copra.Point>;
  readonly atlases: readonly string[];
}

type Json = Record<string, unknown>;

/** From this version on a key is an offset from the bone's setup, and has a frame in place of a duration. */
const OFFSET_KEYS = 0.3;
/** Before this version angles wrap at half a turn. */
const WHOLE_ANGLES = 1;
const COLORS = 1.1;
/** The ease that holds a key. */
const NO_TWEEN = 10_000;

const listOf = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isObject) : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const numberOf = (value: unknown, fallback = 0): number =>
  toOptionalNumber(value, 'An armature', fallback);

/** @param folder That of the file, from which it names others. */
export function readArmatureFile(json: Json, folder: string): ArmatureFile {
  const scale = numberOf(json.content_scale, 1);
  const animations = new Map(listOf(json.animation_data).map((each) => [each.name, each.mov_data]));
  const atlases = Array.isArray(json.config_file_path) ? json.config_file_path : [];
  return {
    armatures: listOf(json.armature_data).map((armature) =>
      new ArmatureReader(armature, scale, folder).read(listOf(animations.get(armature.name))),
    ),
    pivots: new Map(
      listOf(json.texture_data).map(({ name, pX, pY }) => [
        textOf(name),
        { x: numberOf(pX), y: numberOf(pY) },
      ]),
    ),
    atlases: atlases.map((file) => folder + textOf(file)),
  };
}

class ArmatureReader {
  readonly #name: string;
  readonly #version: number;
  readonly #scale: number;
  readonly #folder: string;
  readonly #bones: ReadonlyMap<string, Json>;

  constructor(armature: Json, scale: number, folder: string) {
    this.#name = textOf(armature.name);
    this.#version = numberOf(armature.version, 0.1);
    this.#scale = scale;
    this.#folder = folder;
    this.#bones = new Map(listOf(armature.bone_data).map((bone) => [textOf(bone.name), bone]));
  }

  read(movements: Json[]): ArmatureData {
    const bones = Array.from(this.#bones, ([name, bone]) => ({
      name,
      parent: textOf(bone.parent),
      displays: listOf(bone.display_data).map((display) => this.#display(display, bone)),
    }));
    return { name: this.#name, bones, movements: movements.map((each) => this.#movement(each)) };
  }

  #display({ displayType, name, plist, skin_data }: Json, bone: Json): DisplayData {
    if (displayType === 2)
      return { type: 'particles', name: this.#folder + textOf(plist), pose: REST };
    if (displayType === 1) return { type: 'armature', name: textOf(name), pose: REST };
    const skin = this.#version >= OFFSET_KEYS ? (listOf(skin_data)[0] ?? {}) : bone;
    return { type: 'sprite', name: textOf(name), pose: this.#pose(skin) };
  }

  #movement({ name, dr, drTW, to, sc, lp, twE, mov_bone_data }: Json): Movement {
    const tracks = listOf(mov_bone_data).filter(({ frame_data }) => listOf(frame_data).length > 0);
    return {
      name: textOf(name),
      frames: numberOf(dr),
      length: numberOf(drTW) || numberOf(dr),
      blendLength: numberOf(to),
      speed: numberOf(sc, 1),
      loops: Boolean(lp),
      tracks: new Map(
        tracks.map((track) => [textOf(track.name), this.#track(track, numberOf(twE))]),
      ),
    };
  }

  #track({ name, dl, frame_data }: Json, movementEasing: number): BoneTrack {
    const hasOffsets = this.#version >= OFFSET_KEYS;
    const bone = (hasOffsets && this.#bones.get(textOf(name))) || {};
    const setup = this.#pose(bone);
    let elapsed = 0;
    const keys = listOf(frame_data).map((key) => {
      const frame = hasOffsets ? numberOf(key.fi) : elapsed;
      elapsed += numberOf(key.dr, 1);
      const pose = this.#pose(key).map((value, part) => value + setup[part] - REST[part]);
      const blend = { src: numberOf(key.bd_src, 1), dst: numberOf(key.bd_dst, 771) };
      const look = {
        display: numberOf(key.dI),
        z: numberOf(key.z) + numberOf(bone.z),
        blend,
        event: textOf(key.evt),
      };
      return { frame, pose, look, easing: easingOf(key, movementEasing) };
    });
    keys.sort((a, b) => a.frame - b.frame);
    if (this.#version < WHOLE_ANGLES) unwrapAngles(keys.map(({ pose }) => pose));
    const poses = keys.map(({ frame, pose, look, easing }, i) => {
      // Nothing is tweened to or from a key that shows nothing.
      const next = keys[i + 1];
      const jumps = next && look.display < 0 !== next.look.display < 0;
      return {
        frame,
        value: jumps && look.display < 0 ? next.pose : pose,
        easing: jumps ? null : easing,
      };
    });
    const looks = keys.map(({ frame, look }) => ({ frame, value: look, easing: null }));
    return { poses, looks, delay: numberOf(dl) };
  }

  #pose({ x, y, cX, cY, kX, kY, color }: Json): number[] {
    const tint = this.#version >= COLORS && isObject(color) ? color : {};
    return [
      ...[x, y].map((value) => numberOf(value) * this.#scale),
      ...[cX, cY].map((value) => numberOf(value, 1)),
      ...[kX, kY].map((value) => numberOf(value)),
      ...[tint.a, tint.r, tint.g, tint.b].map((value) => numberOf(value, 255)),
    ];
  }
}

function easingOf(
  { twE, twEP, tweenFrame }: Json,
  movementEasing: number,
): studio.Key<Pose>['easing'] {
  const type = numberOf(twE) || movementEasing;
  if (tweenFrame === false || type === NO_TWEEN) return null;
  // A custom curve is four points, of which only the heights count.
  return type === -1 && Array.isArray(twEP) ? [1, 3, 5, 7].map((i) => numberOf(twEP[i])) : type;
}

/** Has each angle take the short way to the next. */
function unwrapAngles(poses: number[][]): void {
  for (let i = poses.length - 2; i >= 0; i--)
    for (const part of [SKEW_X, SKEW_Y])
      poses[i][part] = nearestAngle(poses[i][part], poses[i + 1][part]);
}

/** The same direction as `angle`, within half a turn of `other`. */
export function nearestAngle(angle: number, other: number): number {
  const turn = 2 * Math.PI;
  return angle + turn * Math.round((other - angle) / turn);
}
