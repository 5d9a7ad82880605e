import { addressOf } from './addresses.ts';
import { find, make } from './dom.ts';
import { loadSearch, type Match, type Search } from './search.ts';

const AREAS = [
  { folder: 'docs', title: 'Manual', limit: 5 },
  { folder: 'examples', title: 'Examples', limit: 3 },
  { folder: 'api', title: 'API', limit: 8 },
];
/** In characters. */
const EXCERPT = { before: 30, length: 160 };

const dialog = find<HTMLDialogElement>('#search');
const input = find<HTMLInputElement>('#search input');
const status = find('#search [role=status]');
const searches = new Map<string, Search>();
let options: HTMLAnchorElement[] = [];
let selected = 0;

function marked(text: string, pattern: RegExp): (Node | string)[] {
  return text.split(pattern).map((piece, i) => (i % 2 ? make('mark', {}, piece) : piece));
}

function optionOf({ path, title, parent = '', text, terms }: Match): HTMLAnchorElement {
  // Terms hold only letters and digits.
  const pattern = new RegExp(`(${terms.toSorted((a, b) => b.length - a.length).join('|')})`, 'i');
  const start = text.lastIndexOf(' ', Math.max(text.search(pattern) - EXCERPT.before, 0)) + 1;
  const excerpt = (start > 0 ? '…' : '') + text.slice(start, start + EXCERPT.length);
  return make(
    'a',
    { href: addressOf(path), role: 'option', tabIndex: -1, onclick: () => dialog.close() },
    make('strong', {}, ...marked(title, pattern)),
    make('small', {}, parent),
    make('p', {}, ...marked(excerpt, pattern)),
  );
}

function select(index: number): void {
  selected = (index + options.length) % options.length;
  options.forEach((option, i) => {
    option.id = `result-${i}`;
    option.ariaSelected = String(i === selected);
  });
  input.setAttribute('aria-activedescendant', options[selected]?.id ?? '');
  options[selected]?.scrollIntoView({ block: 'nearest' });
}

function showResults(): void {
  const query = input.value.trim();
  // The area that the reader is in comes first.
  const isHere = ({ folder }: { folder: string }): number =>
    Number(location.href.startsWith(addressOf(`${folder}/`)));
  const groups = AREAS.toSorted((a, b) => isHere(b) - isHere(a)).flatMap(
    ({ folder, title, limit }) => {
      const found = searches.get(folder)?.(query).slice(0, limit).map(optionOf) ?? [];
      const heading = make('h2', { ariaHidden: 'true' }, title);
      return found.length > 0
        ? make('div', { role: 'group', ariaLabel: title }, heading, ...found)
        : [];
    },
  );
  find('#results').replaceChildren(...groups);
  options = groups.flatMap((group) => [...group.querySelectorAll('a')]);
  select(0);
  const nothing = searches.size < AREAS.length ? 'Loading…' : `Nothing matches “${query}”.`;
  status.textContent = query && options.length === 0 ? nothing : '';
}

input.oninput = showResults;
input.onkeydown = (event) => {
  if (event.isComposing) return;
  if (event.key === 'ArrowDown') select(selected + 1);
  else if (event.key === 'ArrowUp') select(selected - 1);
  else if (event.key === 'Enter') options[selected]?.click();
  else if (event.key === 'Escape') dialog.close();
  else return;
  event.preventDefault();
};
showResults();
for (const { folder } of AREAS) {
  loadSearch(folder)
    .then((search) => {
      searches.set(folder, search);
      showResults();
    })
    .catch((error: unknown) => (status.textContent = String(error)));
}
