// A game runs on the Lua of its own version of Cocos, which many projects leave out of their repository.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const COCOS = 'https://github.com/cocos2d/cocos2d-x';
const QUICK = 'https://github.com/u0u0/Quick-Cocos2dx-Community';
const SCRIPTS = 'cocos/scripting/lua-bindings/script';

/** The module that loads each part, the start of the names of all its modules, and where it comes from. */
const PARTS = [
  {
    root: 'Cocos2d',
    prefix: 'Cocos2d',
    from: `Cocos2d-x (${COCOS}) has it in ${SCRIPTS}`,
    to: 'src/cocos',
  },
  {
    root: 'cocos.init',
    prefix: 'cocos.',
    from: `Cocos2d-x (${COCOS}) has it in ${SCRIPTS}, and Quick in quick/cocos`,
    to: 'src/cocos',
  },
  {
    root: 'framework.init',
    prefix: 'framework.',
    from: `Quick (${QUICK}) has it in quick/framework. A game that uses cc.ui needs the tag 3.6.5_Release`,
    to: 'src/framework',
  },
  {
    root: 'packages.mvc.init',
    prefix: 'packages.mvc.',
    from: `Cocos2d-x (${COCOS}) has it in templates/lua-template-default/src/packages`,
    to: 'src/packages',
  },
];

/** Before version 3.3 the native build copied the framework from the project's own copy of the engine. */
export function takeEngineScripts(site) {
  const folder = join(site.folder, 'frameworks/cocos2d-x', SCRIPTS);
  if (!existsSync(folder) || site.names(/(^|\/)Cocos2d\.luac?$/i).length > 0) return;
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const source = join(entry.parentPath, entry.name);
    const name = `src/cocos${source.slice(folder.length).replaceAll('\\', '/')}`;
    if (entry.isFile() && name.endsWith('.lua')) site.add(name, source);
  }
}

/** Loads the parts of the framework that the game uses, and throws if any of their scripts are missing. */
export function checkFramework(scripts) {
  const usesMvc = scripts.uses(/\bcc\.load\s*\(?\s*["']mvc["']/);
  const roots = PARTS.map(({ root }) => root).filter(
    (root) => scripts.requires(root) || (usesMvc && root.startsWith('packages.')),
  );
  const missing = scripts.missingUnder(roots);
  const lines = PARTS.flatMap(({ prefix, from, to }) => {
    const modules = missing.filter((name) => name.startsWith(prefix));
    return modules.length > 0 ? `${to} lacks ${modules.join(', ')}. ${from}.` : [];
  });
  if (lines.length === 0) return;
  const summary =
    'The game lacks scripts of its framework. Copy them from the version that it was written for.';
  throw new Error([summary, ...lines].join('\n  '));
}
