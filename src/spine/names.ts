const MAX_LISTED = 20;

/** Finds a bone, slot, skin or animation. If there is none, throws with the names that there are. */
export function named<T extends { name: string }>(
  call: string,
  kind: string,
  list: readonly T[],
  name: string,
): T {
  const found = list.find((item) => item.name === name);
  if (found) return found;
  const names = list.slice(0, MAX_LISTED).map((item) => item.name);
  if (list.length > MAX_LISTED) names.push('and more');
  throw new Error(
    `${call}: the skeleton has no ${kind} named "${name}". It has: ${names.join(', ') || 'none'}.`,
  );
}
