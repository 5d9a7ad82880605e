import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';

/** At the top of a project: the engine, the native builds, and the editors' sources. */
const TOOL_FOLDERS =
  /^(frameworks|publish|runtime|simulator|tools|cocosstudio|android|ios|linux|mac|win32|proj\..*)$/i;
/** Marks a folder of the native engine's own scripts. */
const NATIVE_BOOT = 'jsb_boot.js';
/** Anywhere. */
const PRIVATE_FOLDERS = /^(\..*|node_modules)$/;
/** A site is public, so keys and native code stay out of it. */
const NOT_FOR_THE_WEB =
  /(^|\/)(CMakeLists\.txt|[^/]*\.(keystore|jks|p12|pfx|pem|key|mobileprovision|properties|gradle|exe|dll|so|apk|ipa|java|cpp|h|mm?|sh|bat|py))$/i;
/** Files that can name others. */
const TEXT = /\.(html?|js|css|json|exportjson|plist|tmx|tsx|xml|fnt|atlas|lua)$/i;
/** What stands between quotes, between tags, or alone on a line. */
export const QUOTED = /(?<=["'`>]|^)[^"'`<>\r\n]{1,400}(?=["'`<]|$)/gm;

/**
 * The files of a game, as they will be written. A name is relative and has forward slashes. Texts are
 * read as Latin-1, so that every byte that is not edited stays as it is, in any encoding.
 */
export class Site {
  /** The game's own folder. */
  folder;
  /** By name, the file to copy. */
  #sources = new Map();
  #texts = new Map();
  #edited = new Set();
  #leftOut = [];

  constructor(folder) {
    this.folder = realpathSync(folder);
    this.#addFolder('');
  }

  /** @param pattern By default, the files that hold text. */
  names(pattern = TEXT) {
    return [...this.#sources.keys()].filter((name) => pattern.test(name));
  }

  read(name) {
    if (!this.#texts.has(name))
      this.#texts.set(name, readFileSync(this.#sources.get(name), 'latin1'));
    return this.#texts.get(name);
  }

  edit(name, text) {
    if (text === this.read(name)) return;
    this.#texts.set(name, text);
    this.#edited.add(name);
  }

  add(name, source) {
    this.#sources.set(name, source);
  }

  /** Adds a file that has no source, in UTF-8. */
  create(name, text) {
    this.add(name, null);
    this.#texts.set(name, Buffer.from(text).toString('latin1'));
    this.#edited.add(name);
  }

  /** Of a file that is copied, in bytes. */
  sizeOf(name) {
    return lstatSync(this.#sources.get(name)).size;
  }

  remove(name) {
    this.#sources.delete(name);
    this.#leftOut.push(name);
  }

  /** A folder at the top that keeps no file stands for all of its files. */
  leftOut() {
    const topOf = (name) => name.slice(0, name.indexOf('/') + 1);
    const kept = new Set([...this.#sources.keys()].map(topOf));
    const isInUnusedFolder = (name) => name.includes('/') && !kept.has(topOf(name));
    return [...new Set(this.#leftOut.map((name) => (isInUnusedFolder(name) ? topOf(name) : name)))];
  }

  /** Takes the files that a page or a list at the top names, from folders that are otherwise left out. */
  keepNamedFiles() {
    for (const list of this.names(/^[^/]*\.(html?|js|json)$/i)) {
      for (const [quoted] of this.read(list).matchAll(QUOTED)) {
        const name = posix.normalize(quoted.replace(/[?#].*/, ''));
        if (!NOT_FOR_THE_WEB.test(name) && /[^/]\.\w+$/.test(basename(name))) this.keep(name);
      }
    }
  }

  /** Takes a file from a folder that is left out, if it is there. */
  keep(name) {
    if (!this.#leftOut.some((each) => each.endsWith('/') && name.startsWith(each))) return;
    const source = join(this.folder, name);
    if (existsSync(source) && realpathSync(source) === source && lstatSync(source).isFile())
      this.add(name, source);
  }

  /** Writes nothing unless every file is new. @returns How many there are. */
  write(out) {
    const way = relative(this.folder, realPathOf(resolve(out)));
    if (way.split(sep)[0] !== '..' && !isAbsolute(way))
      throw new Error(`${out} is inside the game. Choose a folder outside it.`);
    const names = [...this.#sources.keys()];
    const taken = names.find((name) => lstatSync(join(out, name), { throwIfNoEntry: false }));
    if (taken) throw new Error(`${join(out, taken)} would be overwritten. Choose another folder.`);
    for (const [name, source] of this.#sources) {
      const target = join(out, name);
      mkdirSync(dirname(target), { recursive: true });
      if (!this.#edited.has(name)) copyFileSync(source, target, constants.COPYFILE_EXCL);
      else writeFileSync(target, this.read(name), { encoding: 'latin1', flag: 'wx' });
    }
    return names.length;
  }

  #addFolder(path) {
    const entries = readdirSync(join(this.folder, path), { withFileTypes: true });
    for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = path + entry.name;
      if (entry.isDirectory()) {
        const isTool = TOOL_FOLDERS.test(name) || existsSync(join(this.folder, name, NATIVE_BOOT));
        if (!isTool && !PRIVATE_FOLDERS.test(entry.name)) this.#addFolder(`${name}/`);
        else this.#leftOut.push(`${name}/`);
      } else if (!entry.isFile()) this.#leftOut.push(`${name} (a link)`);
      else if (entry.name.startsWith('.') || NOT_FOR_THE_WEB.test(name)) this.#leftOut.push(name);
      else this.add(name, join(this.folder, name));
    }
  }
}

/** Of a path that need not exist yet. */
function realPathOf(path) {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

/** Gives `name:line` for offsets into a text, which must not decrease. */
export function locator(name, text) {
  let [line, end] = [1, text.indexOf('\n')];
  return (offset) => {
    for (; end >= 0 && end < offset; line++) end = text.indexOf('\n', end + 1);
    return `${name}:${line}`;
  };
}
