// Porting a Cocos2d-JS game: its pages get copra's script in place of the engine's.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { missingNames } from './missing-names.js';
import { addSpine } from './spine.js';

const SCRIPT = 'cocos2d-js.js';
const PARTS = 'cocos2d-js-parts';
const SPINE_PART = 'spine-core.js';

const PAGE = /\.html?$/i;
/** The boot script, or a one-file build. */
const ENGINE = /(^|\/)(CCBoot|cocos2d-(js|html5)[-\w.]*)\.js$/i;
/** A comment, or a script's tag as far as its address, and that address. */
const SCRIPT_TAG = /<!--.*?-->|(<script\b[^>]*?\ssrc\s*=\s*["']?)([^"'\s>]+)/gis;
/** What the script puts on `cc` once it has a page. */
const PAGE_MEMBERS = ['_canvas', 'container', '_renderContext'];

/** In the old engine's folder, each with what `project.json` says if the game needs it. */
const ENGINE_FILES = {
  'cocos2d/core/platform/CCConfig.js': /"engineDir"/,
  'external/box2d/box2d.js': /"(box2d|external)"/,
  'external/socketio/socket.io.min.js': /"(socketio|external)"/,
};

const PACKAGED = {
  bundle: fileURLToPath(new URL('../../dist/bundle', import.meta.url)),
  loadModule: () => import('../../dist/cc/index.js'),
};

/** @param engine The folder that has the script, and what loads `copra/cc`. */
export function cocos2dJs({ bundle, loadModule } = PACKAGED) {
  return {
    description: 'a page that loads CCBoot.js or a one-file build of Cocos2d-JS',
    matches: (site) => site.names(PAGE).some((page) => switched(site, page) !== null),
    async convert(site) {
      for (const page of site.names(PAGE)) site.edit(page, switched(site, page) ?? site.read(page));
      keepEngineFiles(site);
      for (const name of site.names(ENGINE)) site.remove(name);
      const scripts = scriptsOf(site);
      const parts = readdirSync(join(bundle, PARTS)).filter((part) => part !== SPINE_PART);
      for (const name of [SCRIPT, ...parts.map((part) => `${PARTS}/${part}`)])
        site.add(name, join(bundle, name));
      const usesSpine = [...scripts.values()].some((source) => /\bsp\.Skeleton/.test(source));
      const globals = globalsOf(await loadModule(), readFileSync(join(bundle, SCRIPT), 'utf8'));
      return [
        { title: 'Names that copra does not have', lines: missingNames(scripts, globals) },
        {
          title: 'Still to do',
          lines: usesSpine
            ? addSpine(site, 'dist/iife/spine-core.min.js', `${PARTS}/${SPINE_PART}`)
            : [],
        },
      ];
    },
  };
}

/** A page's text with copra's script in it. Null if it loads no engine. */
function switched(site, page) {
  const script = posix.relative(posix.dirname(page), SCRIPT);
  let loadsEngine = false;
  const text = site.read(page).replace(SCRIPT_TAG, (tag, start, address = '') => {
    if (!ENGINE.test(address.replace(/[?#].*/, ''))) return tag;
    loadsEngine = true;
    // The script learns from its address which version a one-file build was.
    const version = /\bv3\.\d+(?=[^/]*$)/.exec(address)?.[0];
    return start + script + (version ? `?${version}` : '');
  });
  return loadsEngine ? text : null;
}

/** The script reads the old engine's version from its folder, and other people's libraries. */
function keepEngineFiles(site) {
  for (const project of site.names(/^project\.json$/)) {
    const text = site.read(project);
    const folder = /"engineDir"\s*:\s*"([^"]*)"/.exec(text)?.[1] ?? '';
    for (const [file, need] of Object.entries(ENGINE_FILES))
      if (need.test(text)) site.keep(posix.join(folder, file));
  }
}

/** A page counts as its own scripts, on their lines. A published build has the old engine in it. */
function scriptsOf(site) {
  const outsideScripts = /(^|<\/script>).*?(<script\b[^>]*>|$)/gis;
  const blank = (markup) => markup.replace(/[^\n]+/g, ';');
  return new Map([
    ...site.names(/(?<!(^|\/)game\.min)\.js$/i).map((name) => [name, site.read(name)]),
    ...site.names(PAGE).map((page) => [page, site.read(page).replace(outsideScripts, blank)]),
  ]);
}

/** The module's objects, with what only the script has. That ends with a list of its parts' members. */
function globalsOf(module, script) {
  const globals = Object.fromEntries(
    ['cc', 'ccui', 'ccs', 'sp', 'cp'].map((name) => [name, { ...module[name] }]),
  );
  const parts = JSON.parse(/"parts":(\[.*\])\}\);\s*$/.exec(script)[1]);
  for (const { owner, members } of [...parts, { owner: 'cc', members: PAGE_MEMBERS }])
    for (const member of members) if (globals[owner]) globals[owner][member] ??= null;
  return globals;
}
