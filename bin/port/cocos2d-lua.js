// Porting a Cocos2d-x Lua game: its files stay as they are, and get a page that runs them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkFramework, takeEngineScripts } from './lua-framework.js';
import { pageOf } from './lua-page.js';
import { LuaScripts } from './lua-scripts.js';
import { addSpine } from './spine.js';

const RUNTIME = 'cocos2d-lua';
const LISTING = 'files.json';
const MAIN = /^src\/main\.luac?$/i;
const OWN_FOLDERS = /^(src|res)\//i;
/** What editors leave among a game's files. Each file of the site is downloaded before the game starts. */
const UNUSED = /(^|\/)Thumbs\.db$|\.(psd|xcf|ase|aseprite|tps|spine|csd|ccs|udf|fla|bak)$/i;
/** Before version 3.3, a game's design size was in its C++. */
const APP_DELEGATE = 'frameworks/runtime-src/Classes/AppDelegate.cpp';
const VERSION_FILES = ['frameworks/cocos2d-x/cocos/cocos2d.cpp', '.cocos-project.json'];
/** Also that of a new project's `config.json`. */
const DEFAULT_WINDOW = { width: 960, height: 640 };

const PACKAGED = {
  bundle: fileURLToPath(new URL('../../dist/bundle', import.meta.url)),
  loadModules: () =>
    Promise.all([import('../../dist/index.js'), import('../../dist/cc-lua/index.js')]),
};

/** @param engine The folder that has the runtime, and what loads copra and its layer for Lua games. */
export function cocos2dLua({ bundle, loadModules } = PACKAGED) {
  return {
    description: 'the src/main.lua of a Cocos2d-x Lua project',
    ignoresCase: true,
    matches: (site) => entryOf(site) !== undefined,
    async convert(site) {
      const [config, entry] = [configOf(site), entryOf(site)];
      takeEngineScripts(site);
      keepRequired(site);
      const [{ Director }, layer] = await loadModules();
      const director = new Director();
      try {
        const scripts = await LuaScripts.of(site, director, layer);
        const refusal = scripts.refusalOf(entry);
        if (refusal) throw new Error(`The game cannot start. ${refusal}.`);
        const frameSize = windowOf(config, scripts.designSize(textIn(site, APP_DELEGATE)));
        checkFramework(scripts);
        dropUnused(site, scripts, entry);
        const sizes = site.names(/./).map((name) => [name, site.sizeOf(name)]);
        site.create(LISTING, JSON.stringify(Object.fromEntries(sizes), null, 1));

        const name = String(config.name || basename(site.folder));
        const engineVersion = engineVersionOf(site);
        const spine = scripts.uses(/\bsp\.Skeleton/) ? `${RUNTIME}/spine-core.js` : undefined;
        site.create(
          'index.html',
          pageOf(RUNTIME, { name, entry, listing: LISTING, frameSize, engineVersion }, spine),
        );
        for (const file of readdirSync(join(bundle, RUNTIME)))
          site.add(`${RUNTIME}/${file}`, join(bundle, RUNTIME, file));
        return [
          { title: 'Scripts that cannot run', lines: scripts.refusals() },
          { title: 'Modules that are native, or missing', lines: scripts.missingModules() },
          { title: 'Names that copra does not have', lines: scripts.missingNames() },
          { title: 'Methods that no class or script has', lines: scripts.missingMethods() },
          {
            title: 'Still to do',
            lines: spine ? addSpine(site, 'dist/esm/spine-core.min.mjs', spine) : [],
          },
        ];
      } finally {
        director.destroy();
      }
    },
  };
}

function configOf(site) {
  if (site.names(/^config\.json$/).length === 0) return {};
  const text = new TextDecoder().decode(Buffer.from(site.read('config.json'), 'latin1'));
  try {
    return JSON.parse(text)?.init_cfg ?? {};
  } catch (cause) {
    throw new Error(`config.json is not JSON: ${cause.message}.`, { cause });
  }
}

function entryOf(site) {
  const scripts = site.names(/\.luac?$/i);
  const named = scripts.length > 0 && String(configOf(site).entry).toLowerCase();
  return (
    scripts.find((name) => name.toLowerCase() === named) ?? scripts.find((name) => MAIN.test(name))
  );
}

/** Of a file that the site leaves out. Empty if there is none. */
function textIn({ folder }, name) {
  const file = join(folder, name);
  return existsSync(file) ? readFileSync(file, 'latin1') : '';
}

function engineVersionOf(site) {
  const texts = VERSION_FILES.map((name) => textIn(site, name)).join('');
  return /"cocos2d-x[- ]([34]\.\d+)/.exec(texts)?.[1];
}

/** A game may have scripts in a folder that is named like one of the native build's, such as `tools`. */
function keepRequired(site) {
  const scripts = new Set(site.names(/\.lua$/i));
  for (const script of scripts) {
    for (const [, module] of site.read(script).matchAll(/\brequire[\s(]*["']([\w./-]+)["']/g))
      site.keep(`${module.replace(/\.lua$/, '').replaceAll('.', '/')}.lua`);
    for (const name of site.names(/\.lua$/i)) scripts.add(name);
  }
}

/** A site is public, so of what lies outside `src` and `res` it gets only what a script names. */
function dropUnused(site, scripts, entry) {
  const named = scripts.namedFolders().add(entry.split('/')[0].toLowerCase());
  for (const name of site.names(/./)) {
    const top = name.split('/')[0].toLowerCase();
    const isNamed = named.has(top) || named.has(top.replace(/\.lua$/, ''));
    if (UNUSED.test(name) || !(OWN_FOLDERS.test(name) || isNamed)) site.remove(name);
  }
}

/** The size that the game was designed for, unless the simulator's window was turned the other way. */
function windowOf({ width, height, isLandscape }, design) {
  if (!(width > 0 && height > 0)) return design ?? DEFAULT_WINDOW;
  const isUntouched =
    isLandscape && width === DEFAULT_WINDOW.width && height === DEFAULT_WINDOW.height;
  if (design && (isUntouched || design.width > design.height === Boolean(isLandscape)))
    return design;
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  return isLandscape ? { width: long, height: short } : { width: short, height: long };
}
