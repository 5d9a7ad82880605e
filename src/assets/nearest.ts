/** The name that shares most pairs of letters with `wanted`, and of those the closest in length. */
export function nearest(wanted: string, names: string[]): string | undefined {
  const pairs = [...wanted.toLowerCase().matchAll(/(?=(..))/g)];
  let best: string | undefined;
  let most = 0;
  for (const name of names) {
    const shared = pairs.filter((pair) => name.toLowerCase().includes(pair[1])).length;
    const score = shared - Math.abs(name.length - wanted.length) / 1000;
    if (score > most) [best, most] = [name, score];
  }
  return best;
}
