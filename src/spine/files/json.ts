/** Spine's JSON from 2.1 to 4.2, as far as the upgrade reads it. Other fields pass through. */

export type ByName<T> = Record<string, T>;

export interface Key {
  time?: number;
  curve?: string | number | number[];
  [field: string]: unknown;
}

export interface BoneJson {
  name: string;
  parent?: string;
  [field: string]: unknown;
}

export interface ConstraintJson {
  name: string;
  order?: number;
  bones?: string[];
  bone?: string;
  [field: string]: unknown;
}

export interface AttachmentJson {
  type?: string;
  vertices?: number[];
  [field: string]: unknown;
}

export interface SkinJson {
  name: string;
  /** By slot, then by name. */
  attachments?: ByName<ByName<AttachmentJson>>;
}

export interface AnimationJson {
  bones?: ByName<ByName<Key[]>>;
  slots?: ByName<ByName<Key[]>>;
  ik?: ByName<Key[]>;
  transform?: ByName<Key[]>;
  path?: ByName<ByName<Key[]>>;
  paths?: ByName<ByName<Key[]>>;
  /** By skin, slot and attachment. */
  deform?: ByName<ByName<ByName<Key[]>>>;
  ffd?: ByName<ByName<ByName<Key[]>>>;
  attachments?: ByName<ByName<ByName<ByName<Key[]>>>>;
  drawOrder?: Key[];
  draworder?: Key[];
  events?: Key[];
}

export interface SkeletonJson {
  skeleton?: { spine?: string };
  bones: BoneJson[];
  slots?: { name: string; [field: string]: unknown }[];
  ik?: ConstraintJson[];
  transform?: ConstraintJson[];
  path?: ConstraintJson[];
  physics?: ConstraintJson[];
  skins?: SkinJson[] | ByName<ByName<ByName<AttachmentJson>>>;
  events?: ByName<object>;
  animations?: ByName<AnimationJson>;
}

export function mapValues<From, To>(
  object: ByName<From> | undefined,
  change: (value: From, name: string) => To,
): ByName<To> {
  return Object.fromEntries(
    Object.entries(object ?? {}).map(([name, value]) => [name, change(value, name)]),
  );
}

/** Skins were keyed by name until 3.8. */
export function skinsOf({ skins }: SkeletonJson): SkinJson[] {
  if (Array.isArray(skins)) return skins;
  return Object.entries(skins ?? {}).map(([name, attachments]) => ({ name, attachments }));
}
