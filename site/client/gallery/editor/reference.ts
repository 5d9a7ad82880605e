// Reads the pages of the API reference, so that the editor says exactly what they say.
import { addressOf, fetchFile, fetchJson } from '../../addresses.ts';
import { make } from '../../dom.ts';

export interface Export {
  path: string;
  title: string;
  /** The entry point, such as `copra/physics`. */
  parent: string;
  isType?: boolean;
}

let exported: Promise<Map<string, Export>> | undefined;
const pages = new Map<string, Promise<Document>>();

/** All that a game can import, by name. */
export function exportsByName(): Promise<Map<string, Export>> {
  const isExport = ({ title, parent }: Export): boolean => /^\w+$/.test(title) && title !== parent;
  return (exported ??= fetchJson<Export[]>('api/search.json').then(
    (entries) => new Map(entries.filter(isExport).map((entry) => [entry.title, entry])),
  ));
}

async function readPage(path: string): Promise<Document> {
  const page = new DOMParser().parseFromString(await (await fetchFile(path)).text(), 'text/html');
  for (const link of page.querySelectorAll('a')) {
    link.href = new URL(link.getAttribute('href')!, addressOf(path)).href;
    link.target = '_blank';
  }
  return page;
}

function pageAt(address: string): Promise<Document> {
  const [path] = address.split('#');
  if (!pages.has(path)) pages.set(path, readPage(path));
  return pages.get(path)!;
}

/**
 * The address of each member, by name.
 * @param isInstance False for the members of the class or object itself.
 */
export async function membersOf(path: string, isInstance: boolean): Promise<Map<string, string>> {
  const page = await pageAt(path);
  const declaration = page.querySelector('h1 + .signature');
  const isClass = declaration?.querySelector('.keyword')?.textContent === 'class';
  const links = [...page.querySelectorAll<HTMLAnchorElement>('[data-level="3"], details .names a')];
  // A value such as `assets` has the members of its type.
  const type = declaration?.querySelector('a');
  if (links.length === 0 && type) return membersOf(type.href, true);
  return new Map(
    links
      .filter(({ hash }) => hash.startsWith('#static-') === (isClass && !isInstance))
      .map(({ textContent, href }) => [textContent, href]),
  );
}

/** A member's signature and comment, or the top of a page with its constructor. */
export async function describe(address: string): Promise<HTMLElement> {
  const page = await pageAt(address);
  const [, id] = address.split('#');
  const parts = id
    ? page.getElementById(id)!.children
    : page.querySelectorAll('h1 ~ :is(pre, p, dl):not(h2 ~ *), #constructor > *');
  return make(
    'div',
    { className: 'reference' },
    ...Array.from(parts, (part) => part.cloneNode(true)),
    make('a', { className: 'more', href: addressOf(address), target: '_blank' }, 'Reference'),
  );
}
