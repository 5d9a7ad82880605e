import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** For each bundle, patterns of names. `*` matches within a folder, and `**` across folders. */
export type BundlePatterns = Readonly<Record<string, string | readonly string[]>>;

/**
 * The lengths of a folder's files, by their paths inside it. Hidden files, whose names start with a
 * dot, are left out.
 * @param around The real paths of the folders above, so that a link back to one is not followed.
 */
export function listFiles(
  folder: string,
  around: readonly string[] = [],
): [name: string, bytes: number][] {
  const real = realpathSync(folder);
  if (around.includes(real)) return [];
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name): [string, number][] => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.isFile() ? [[name, stats.size]] : [];
    return listFiles(join(folder, name), [...around, real]).map(([inner, bytes]) => [
      `${name}/${inner}`,
      bytes,
    ]);
  });
}

/** The names in each bundle. A pattern that starts with `!` takes names out again. */
export function bundlesOf(
  patterns: BundlePatterns,
  names: readonly string[],
): Record<string, readonly string[]> {
  const bundles = Object.entries(patterns).map(([bundle, list]) => {
    const chosen = new Set<string>();
    for (const pattern of [list].flat()) {
      const excludes = pattern.startsWith('!');
      const matcher = regExpOf(pattern.slice(+excludes));
      const matches = names.filter((name) => matcher.test(name));
      if (matches.length === 0 && !excludes)
        throw new Error(`copraAssets: "${pattern}", in the bundle "${bundle}", matches no file.`);
      for (const name of matches) chosen[excludes ? 'delete' : 'add'](name);
    }
    return [bundle, [...chosen]] as const;
  });
  return Object.fromEntries(bundles);
}

const WILDCARDS: Record<string, string> = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*' };

function regExpOf(pattern: string): RegExp {
  const source = pattern.replace(
    /\*\*\/?|[*.?+^$|\\()[\]{}]/g,
    (part) => WILDCARDS[part] ?? `\\${part}`,
  );
  return new RegExp(`^${source}$`);
}
