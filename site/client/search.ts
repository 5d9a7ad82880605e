import MiniSearch, { type SearchResult } from 'minisearch';
import { fetchJson } from './addresses.ts';

/** A page, a part of one, an example or a name. */
interface Entry {
  path: string;
  title: string;
  parent?: string;
  text: string;
  /** What an example imports. */
  names?: string;
}

export type Match = Entry & SearchResult;
export type Search = (query: string) => Match[];

const words = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** `setPosition` is also found as `set` and `position`. */
function termsOf(word: string): string[] {
  return [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])].map((term) =>
    term.toLowerCase(),
  );
}

/** Whole pages come before their parts, and copra's own names before those of `cc`. */
function weightOf({ path, title, parent }: Entry, query: string): number {
  const isExact = `.${title}`.toLowerCase().endsWith(`.${query.trim().toLowerCase()}`);
  const isCocos = parent?.startsWith('copra/cc') ?? false;
  return (isExact ? 6 : 1) * (path.includes('#') ? 1 : 2) * (isCocos ? 0.3 : 1);
}

export async function loadSearch(area: string): Promise<Search> {
  const index = new MiniSearch<Entry>({
    idField: 'path',
    fields: ['title', 'parent', 'text', 'names'],
    storeFields: ['path', 'title', 'parent', 'text'],
    tokenize: words,
    processTerm: termsOf,
    searchOptions: {
      processTerm: (term) => term.toLowerCase(),
      combineWith: 'AND',
      prefix: true,
      boost: { title: 5, parent: 1.5 },
    },
  });
  await index.addAllAsync(await fetchJson<Entry[]>(`${area}/search.json`), { chunkSize: 1000 });

  return (query) => {
    const boostDocument = (_id: string, _term: string, entry: unknown): number =>
      weightOf(entry as Entry, query);
    const exact = index.search(query, { boostDocument });
    return (
      exact.length > 0 ? exact : index.search(query, { boostDocument, fuzzy: 0.2 })
    ) as Match[];
  };
}
