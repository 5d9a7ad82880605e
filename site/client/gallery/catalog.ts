// The list of examples: a grid of cards, and a menu beside an example that is open.
import { find } from '../dom.ts';
import type { Search } from '../search.ts';

export const cards = [...document.querySelectorAll<HTMLAnchorElement>('#catalog .card')];
const input = find<HTMLInputElement>('#filter');
let loading: Promise<Search> | undefined;

async function filter(): Promise<void> {
  loading ??= import('../search.ts').then(({ loadSearch }) => loadSearch('examples'));
  const search = await loading;
  const query = input.value.trim();
  const found = search(query).map(({ path }) => path.slice(path.indexOf('#')));
  for (const card of cards) card.hidden = query !== '' && !found.includes(card.hash);
  find('#notice').textContent = query && found.length === 0 ? `No example matches “${query}”.` : '';
}

input.oninput = filter;
input.onkeydown = ({ key }) => {
  if (key === 'Enter') cards.find((card) => !card.hidden)?.click();
};
