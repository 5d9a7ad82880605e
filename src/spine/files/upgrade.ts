import { checkJson } from './check-json.ts';
import {
  type AttachmentJson,
  type BoneJson,
  type ConstraintJson,
  mapValues,
  type SkeletonJson,
  skinsOf,
} from './json.ts';
import { upgradeAnimation, upgradeMixes } from './upgrade-animation.ts';
import { CURRENT, formatOf, jsonVersionOf } from './version.ts';

/**
 * Turns the parsed JSON of any export from Spine 2.1 to 4.2 into that of 4.2. The argument is not
 * changed, and the result shares parts of it. Throws an `AssetError` with the path of a fault.
 *
 * An old skeleton moves as it did in its own runtime: Spine 2's bones still flip and do not skew.
 * Where the editor changed a rule between 3.0 and 3.7, the later rule holds. So bones that do not
 * inherit rotation under an uneven scale, and paths with percent spacing and chain scale, can be a
 * few units off.
 */
export function upgradeSkeleton(json: unknown): object {
  // Before the check, so that a newer file is refused for its version and not for a new field.
  const version = jsonVersionOf(json as SkeletonJson | null);
  const format = formatOf(version);
  checkJson(json);
  if (format === CURRENT) return json;
  return {
    ...json,
    // The editor marks a file that it wrote for another version in the same way.
    skeleton: { ...json.skeleton, spine: `4.2-from-${version}` },
    bones: json.bones.map(upgradeBone),
    slots: json.slots?.map(({ additive, ...slot }) =>
      additive ? { ...slot, blend: 'additive' } : slot,
    ),
    ...upgradeConstraints(json, format),
    skins: skinsOf(json).map((skin) => ({
      ...skin,
      attachments: mapValues(skin.attachments, (slot) => mapValues(slot, upgradeAttachment)),
    })),
    animations: mapValues(json.animations, (animation) =>
      upgradeAnimation(animation, format, json.bones),
    ),
  };
}

function upgradeBone(old: BoneJson): BoneJson {
  const { transform, inheritRotation = true, inheritScale = true, flipX, flipY, ...bone } = old;
  const withRotation = inheritScale ? 'normal' : 'noScaleOrReflection';
  const withoutRotation = inheritScale ? 'noRotationOrReflection' : 'onlyTranslation';
  return {
    ...bone,
    inherit: transform ?? (inheritRotation ? withRotation : withoutRotation),
    // Only Spine 2 has flips, and it has no shear. Half a turn of one axis mirrors a bone.
    ...(flipX ? { shearX: 180 } : null),
    ...(flipY ? { shearY: 180 } : null),
  };
}

function upgradeAttachment({ ffd, deform, ...attachment }: AttachmentJson): AttachmentJson {
  attachment.type &&= attachment.type.replace(/^(skinned|weighted)/, '');
  if (attachment.type === 'boundingbox') attachment.vertexCount ??= attachment.vertices!.length / 2;
  if ((deform ?? ffd) === false) attachment.timelines = false;
  return attachment;
}

function upgradeConstraints(json: SkeletonJson, format: number): Partial<SkeletonJson> {
  const upgrade = ({ bone, ...constraint }: ConstraintJson): ConstraintJson => ({
    bones: bone ? [bone] : [],
    ...(format < 400 ? upgradeMixes(constraint) : constraint),
  });
  // Until 3.2, a transform constraint moved its bone and did nothing else.
  const unmixed = format < 302 ? { rotateMix: 0, scaleMix: 0, shearMix: 0 } : null;
  const transform = (json.transform ?? []).map((old) => upgrade({ ...unmixed, ...old }));
  const path = (json.path ?? []).map(upgrade);
  const ik = (json.ik ?? []).map((old) => ({ ...old }));

  // Until 3.5 the order was fixed: IK from the root outwards, then paths, then transforms.
  const depths = new Map<string | undefined, number>();
  for (const { name, parent } of json.bones) depths.set(name, (depths.get(parent) ?? 0) + 1);
  const depthOf = ({ bones }: ConstraintJson): number => depths.get(bones![0]) ?? 0;
  [...ik.toSorted((a, b) => depthOf(a) - depthOf(b)), ...path, ...transform]
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .forEach((constraint, order) => (constraint.order = order));
  return { ik, transform, path };
}
