export function mapValues<Key, From, To>(
  map: ReadonlyMap<Key, From>,
  change: (value: From) => To,
): Map<Key, To> {
  return new Map(Array.from(map, ([key, value]) => [key, change(value)]));
}
