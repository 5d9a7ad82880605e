// What every page does.
import { copy, find } from './dom.ts';

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark = dataset.theme ? dataset.theme === 'dark' : prefersDark;
  dataset.theme = isDark ? 'light' : 'dark';
  localStorage.copraTheme = dataset.theme;
}

function openSearch(): void {
  find<HTMLDialogElement>('#search').showModal();
  find<HTMLInputElement>('#search input').select();
  void import('./search-dialog.ts');
}

/** Marks the last part in the outline that has been scrolled to. */
function followOutline(links: HTMLAnchorElement[]): void {
  const isReached = ({ hash }: HTMLAnchorElement): boolean =>
    document.getElementById(decodeURIComponent(hash.slice(1)))!.getBoundingClientRect().top < 130;
  addEventListener('scroll', () => {
    const current = links.findLast(isReached);
    for (const link of links) link.ariaCurrent = link === current ? 'location' : null;
  });
}

find('#theme').onclick = switchTheme;
find('#open-search').onclick = openSearch;
// The gallery keeps its own place in the address.
find('.skip').onclick = (event) => {
  event.preventDefault();
  Object.assign(find('#content'), { tabIndex: -1 }).focus();
};
addEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches(':read-write');
  if ((event.key === '/' && !isTyping) || (event.key === 'k' && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    openSearch();
  }
});
addEventListener('click', ({ target }) => {
  // A dialog's own box is covered by its content, so this is its backdrop.
  if (target instanceof HTMLDialogElement) target.close();
  const button = (target as Element).closest<HTMLElement>('[data-copy]');
  if (button) void copy(button.previousElementSibling!.textContent, button);
});

const current = document.querySelector<HTMLElement>('#menu [aria-current]');
if (current) find('#menu').scrollTop = current.offsetTop - innerHeight / 2;
followOutline([...document.querySelectorAll<HTMLAnchorElement>('#outline a')]);
