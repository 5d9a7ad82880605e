/** The heavy classes, which a game downloads only if its own scripts name them. */
import type { Part } from './bridge/definition.ts';

const PARTS: readonly [sign: RegExp, load: () => Promise<Part>][] = [
  [/Physics(?!3D)/, () => import('./physics/index.ts')],
  // Studio's part of the framework also defines the global `json`.
  [
    /\bjson\.|\bCSLoader\b|LayoutComponent\b|\bccs\.|\bCCArmature|\bGUIReader\b|\builoader\b|DEPRECATED_API\s*=\s*true/,
    () => import('./studio/index.ts'),
  ],
  [/\bsp\.Skeleton/, () => import('./spine.ts')],
];

/** Cocos's own Lua names every class. */
const FRAMEWORK = /(^|\/)(cocos|framework|packages\/mvc)\//;

export function loadParts(project: ReadonlyMap<string, Uint8Array>): Promise<Part[]> {
  const decoder = new TextDecoder('latin1');
  const scripts = [...project]
    .filter(([path]) => path.endsWith('.lua') && !FRAMEWORK.test(path))
    .map(([, bytes]) => decoder.decode(bytes));
  // The framework loads a view's scene, which the game only names.
  if ([...project.keys()].some((path) => path.endsWith('.csb'))) scripts.push('CSLoader');
  const needed = PARTS.filter(([sign]) => scripts.some((script) => sign.test(script)));
  return Promise.all(needed.map(([, load]) => load()));
}
