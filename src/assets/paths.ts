/** An address with no folders in it. */
const OPAQUE = /^(data|blob):/;
/** What `..` cannot climb out of: a scheme and host, a drive, or the root. */
const ORIGIN = /^([a-z][\w+.-]+:\/\/[^/]*\/?|[a-z]:\/|\/\/[^/]+\/|\/)/i;

export function isAbsolute(path: string): boolean {
  return OPAQUE.test(path) || ORIGIN.test(path);
}

/** One spelling for each file: forward slashes, and no `.` or `..` that can be avoided. */
export function normalize(path: string): string {
  if (OPAQUE.test(path)) return path;
  const [, whole, query] = /^([^?]*)(.*)$/s.exec(path)!;
  const slashed = whole.replace(/\\/g, '/');
  const origin = ORIGIN.exec(slashed)?.[0] ?? '';
  const parts: string[] = [];
  for (const part of slashed.slice(origin.length).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return origin + parts.join('/') + query;
}

export function withoutQuery(path: string): string {
  return OPAQUE.test(path) ? path : path.split('?')[0];
}

export function baseName(path: string): string {
  return withoutQuery(path).split(/[/\\]/).pop()!;
}

/** The image that a file is taken to mean if it names none: `ships.png` for `art/ships.plist`. */
export function namesakeImage(path: string): string {
  return baseName(path).replace(/(\.[^.]*)?$/, '.png');
}

/**
 * The file that `from` means by `reference`. Editors save absolute paths of their own machine, so
 * only the base name of such a path counts, and no file can send a game to another host.
 * A reference takes on the query of `from`, so that a new atlas never meets a cached image.
 * @param fromRoot The reference starts at the store's root.
 */
export function resolve(from: string, reference: string, fromRoot = false): string {
  if (reference.startsWith('data:')) return reference;
  const path = normalize(reference);
  const beside = withoutQuery(from);
  const folder = fromRoot || OPAQUE.test(from) ? '' : beside.slice(0, beside.lastIndexOf('/') + 1);
  const query = path.includes('?') && !isAbsolute(path) ? '' : from.slice(beside.length);
  return normalize(folder + (isAbsolute(path) ? baseName(path) : path)) + query;
}
