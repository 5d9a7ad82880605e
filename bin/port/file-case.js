// Games were written on disks that ignore case, and hosts do not. The names in the game's texts are
// changed, not those of its files: one file may be named in two ways, and such a disk cannot hold both.
import { locator, QUOTED } from './site.js';

const toLatin1 = (name) => Buffer.from(name).toString('latin1');
const fromLatin1 = (text) => Buffer.from(text, 'latin1').toString();
/** Only ASCII, since the other characters are bytes. */
const fold = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function addTo(index, key, value) {
  index.set(key, (index.get(key) ?? new Set()).add(value));
}

/** Knows every file by each of its endings, since a name may be relative to any folder. */
class Spellings {
  #files = new Map();
  /** By the ending of a folder, that ending with the name of each thing in it. */
  #folders = new Map();

  constructor(names) {
    for (const name of names) {
      const parts = toLatin1(name).split('/');
      for (let first = 0; first < parts.length; first++) {
        const ending = parts.slice(first).join('/');
        addTo(this.#files, fold(ending), ending);
        for (let end = first + 1; end < parts.length; end++) {
          const folder = `${parts.slice(first, end).join('/')}/`;
          addTo(this.#folders, fold(folder), folder + parts[end]);
        }
      }
    }
  }

  /** @param path A file's name; or the start of one that the game completes, with a folder in it. */
  of(path) {
    const folded = fold(path);
    if (path.includes('.') && this.#files.has(folded)) return this.#files.get(folded);
    const inFolder = this.#folders.get(folded.slice(0, folded.lastIndexOf('/') + 1)) ?? [];
    const starts = Array.from(inFolder, (name) => name.slice(0, path.length));
    return new Set(starts.filter((start) => fold(start) === folded));
  }
}

/** A frame in an atlas is found by its exact name, which may look like a file's. */
function frameNamesIn(site) {
  const keys = site
    .names(/\.plist$/i)
    .flatMap((name) => [...site.read(name).matchAll(/<key>([^<]*)<\/key>/g)]);
  return new Set(keys.map(([, key]) => key));
}

/** Respells each name that matches no file, and one if case is ignored. @returns A line for each. */
export function mendCase(site) {
  const spellings = new Spellings(site.names(/./));
  const frames = frameNamesIn(site);
  const mended = [];
  for (const name of site.names()) {
    const locate = locator(name, site.read(name));
    const mend = (quoted, offset) => {
      const [, before, path, after] = /^((?:\.{0,2}\/)*)([^?#]*)(.*)$/s.exec(quoted);
      const found = spellings.of(path);
      if (found.size !== 1 || found.has(path) || frames.has(quoted)) return quoted;
      const [right] = found;
      mended.push(`${locate(offset)}  ${fromLatin1(path)} -> ${fromLatin1(right)}`);
      return before + right + after;
    };
    site.edit(name, site.read(name).replace(QUOTED, mend));
  }
  return mended;
}
