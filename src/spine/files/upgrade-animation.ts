import { type AnimationJson, type BoneJson, type ByName, type Key, mapValues } from './json.ts';

/** The numbers of a key that change smoothly, in the order of its curves. */
type Values = (key: Key) => number[];

function valuesOf(names: string, fallback: number): Values {
  const list = names.split(' ');
  return (key) => list.map((name) => (key[name] as number | undefined) ?? fallback);
}

/** Red, green, blue and alpha, 0-1. */
function channelsOf(color: unknown): number[] {
  const digits = `${(color as string).replace('#', '')}ff`;
  return [0, 2, 4, 6].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255);
}

/**
 * Until 4.0 a key had one curve for all its values, in fractions of the way to the next key.
 * Since then each value has its own, in seconds and in the value's units.
 * @param values A deform has none, so its curve still runs from 0 to 1.
 */
function withCurves(keys: Key[], values?: Values): Key[] {
  return keys.map(({ curve, c2 = 0, c3 = 1, c4 = 1, ...key }, i): Key => {
    const next = keys[i + 1];
    if (curve === 'stepped') return { ...key, curve };
    if (!next || !(typeof curve === 'number' || Array.isArray(curve))) return key;
    const [x1, y1, x2, y2] = (Array.isArray(curve) ? curve : [curve, c2, c3, c4]) as number[];
    const start = key.time ?? 0;
    const seconds = (next.time ?? 0) - start;
    const [from, to] = values ? [values(key), values(next)] : [[0], [1]];
    const points = from.flatMap((value, n) => [
      start + x1 * seconds,
      value + y1 * (to[n] - value),
      start + x2 * seconds,
      value + y2 * (to[n] - value),
    ]);
    return { ...key, curve: points };
  });
}

const VALUE = valuesOf('value', 0);

function renamedToValue(keys: Key[], name: string): Key[] {
  return keys.map(({ [name]: value = 0, ...key }) => ({ ...key, value }));
}

/** Until 4.0 a bone took the short way from key to key. Since then it goes by the numbers. */
function unwound(keys: Key[]): Key[] {
  let last = 0;
  return keys.map((key, i) => {
    const value = key.value as number;
    last = i === 0 ? value : value - Math.ceil((value - last) / 360 - 0.5) * 360;
    return { ...key, value: last };
  });
}

/** 4.0 renamed the mixes of transform and path constraints, and gave each axis its own. */
export function upgradeMixes<T extends Key>(old: T): T {
  const { rotateMix = 1, translateMix = 1, scaleMix = 1, shearMix = 1, ...rest } = old;
  const mixes: Key = {
    mixRotate: rotateMix,
    mixX: translateMix,
    mixY: translateMix,
    mixScaleX: scaleMix,
    mixScaleY: scaleMix,
    mixShearY: shearMix,
  };
  return { ...rest, ...mixes } as T;
}

/** A flip of Spine 2 becomes half a turn of shear, which a key gives relative to the setup pose. */
function flips(keys: Key[], axis: 'x' | 'y', isFlippedInSetup: unknown): Key[] {
  return keys.map(({ time = 0, [axis]: flipped }) => ({
    time,
    value: (flipped ? 180 : 0) - (isFlippedInSetup ? 180 : 0),
    curve: 'stepped',
  }));
}

function upgradeBone(timelines: ByName<Key[]>, setup: () => BoneJson): ByName<Key[]> {
  const { rotate, translate, scale, shear, flipX, flipY } = timelines;
  return {
    ...(rotate && { rotate: withCurves(unwound(renamedToValue(rotate, 'angle')), VALUE) }),
    ...(translate && { translate: withCurves(translate, valuesOf('x y', 0)) }),
    ...(scale && { scale: withCurves(scale, valuesOf('x y', 1)) }),
    ...(shear && { shear: withCurves(shear, valuesOf('x y', 0)) }),
    ...(flipX && { shearx: flips(flipX, 'x', setup().flipX) }),
    ...(flipY && { sheary: flips(flipY, 'y', setup().flipY) }),
  };
}

function upgradeSlot({ attachment, color, twoColor }: ByName<Key[]>): ByName<Key[]> {
  const both: Values = ({ light, dark }) => [...channelsOf(light), ...channelsOf(dark).slice(0, 3)];
  return {
    ...(attachment?.length && { attachment }),
    ...(color?.length && { rgba: withCurves(color, (key) => channelsOf(key.color)) }),
    ...(twoColor?.length && { rgba2: withCurves(twoColor, both) }),
  };
}

function upgradePath({ position, spacing, mix }: ByName<Key[]>): ByName<Key[]> {
  return {
    ...(position && { position: withCurves(renamedToValue(position, 'position'), VALUE) }),
    ...(spacing && { spacing: withCurves(renamedToValue(spacing, 'spacing'), VALUE) }),
    ...(mix && { mix: withCurves(mix.map(upgradeMixes), valuesOf('mixRotate mixX mixY', 1)) }),
  };
}

export function upgradeAnimation(
  old: AnimationJson,
  format: number,
  bones: readonly BoneJson[],
): AnimationJson {
  if (format >= 401) return old;
  const { deform, ffd, paths, draworder, drawOrder = draworder, events, ...rest } = old;
  const attachments = mapValues(deform ?? ffd, (skin) =>
    mapValues(skin, (slot) =>
      mapValues(slot, (keys) => ({ deform: format < 400 ? withCurves(keys) : keys })),
    ),
  );
  const animation = {
    ...rest,
    attachments,
    ...(drawOrder?.length && { drawOrder }),
    ...(events?.length && { events }),
  };
  if (format === 400) return animation;

  const ikValues: Values = (key) => [...valuesOf('mix', 1)(key), ...valuesOf('softness', 0)(key)];
  const mixes = valuesOf('mixRotate mixX mixY mixScaleX mixScaleY mixShearY', 1);
  return {
    ...animation,
    bones: mapValues(old.bones, (timelines, name) =>
      upgradeBone(timelines, () => bones.find((bone) => bone.name === name)!),
    ),
    slots: mapValues(old.slots, upgradeSlot),
    ik: mapValues(old.ik, (keys) => withCurves(keys, ikValues)),
    transform: mapValues(old.transform, (keys) => withCurves(keys.map(upgradeMixes), mixes)),
    path: mapValues(paths ?? old.path, upgradePath),
  };
}
