/**
 * `cc.Sprite` must extend copra's `Sprite`, so it cannot also extend `cc.Node`. This file keeps up the
 * two things that a game could notice: `instanceof`, and methods that it adds to `cc.Node.prototype`.
 */
interface Family {
  /** Marks the prototypes that count as descendants. */
  readonly brand: symbol;
  readonly relatives: object[];
  /** The members of the ancestor's prototype when they were last shared. */
  seen: Map<string, unknown> | null;
}

const families = new Map<object, Family>();
const watched = new WeakSet<object>();

/** Has `Type` behave as a subclass of `Ancestor`. */
export function countAs(Type: { prototype: object }, Ancestor: { prototype: object }): void {
  const { prototype } = Ancestor;
  let family = families.get(prototype);
  if (!family) {
    const seen = watched.has(prototype) ? membersOf(prototype) : null;
    families.set(prototype, (family = { brand: Symbol('kind'), relatives: [], seen }));
  }
  Object.defineProperty(Type.prototype, family.brand, { value: true });
  family.relatives.push(Type.prototype);
  for (const name of patches.get(prototype) ?? []) copyMember(prototype, name, Type.prototype);
}

export function isKindOf(value: unknown, prototype: object): boolean {
  if (typeof value !== 'object' || !value) return false;
  if (Object.prototype.isPrototypeOf.call(prototype, value)) return true;
  const family = families.get(prototype);
  return family !== undefined && family.brand in value;
}

/** The names that games have added or replaced, for relatives that come later. */
const patches = new Map<object, Set<string>>();

/** The class is complete, so any change from now on is a game's. */
export function watchForPatches({ prototype }: { prototype: object }): void {
  watched.add(prototype);
  const family = families.get(prototype);
  if (family) family.seen = membersOf(prototype);
}

/** Passes what a game has changed on a prototype to the classes that count as its descendants. */
export function sharePatches(): void {
  for (const [prototype, family] of families) {
    if (!family.seen) continue;
    const members = membersOf(prototype);
    for (const [name, member] of members) {
      if (family.seen.has(name) && family.seen.get(name) === member) continue;
      patches.set(prototype, (patches.get(prototype) ?? new Set<string>()).add(name));
      for (const relative of family.relatives) copyMember(prototype, name, relative);
    }
    family.seen = members;
  }
}

function membersOf(prototype: object): Map<string, unknown> {
  const descriptors = Object.entries(Object.getOwnPropertyDescriptors(prototype));
  return new Map(descriptors.map(([name, { value, get }]) => [name, get ?? value]));
}

function copyMember(from: object, name: string, to: object): void {
  Object.defineProperty(to, name, Object.getOwnPropertyDescriptor(from, name)!);
}
