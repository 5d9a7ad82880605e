import { addressFrom, markup, raw } from './html.js';
import { icon, LOGO } from './icons.js';

const AREAS = { examples: 'Examples', docs: 'Manual', api: 'API' };

/** Runs before the first paint, so that a chosen theme does not flash. */
const RESTORE_THEME = raw('document.documentElement.dataset.theme = localStorage.copraTheme ?? ""');

export const CURRENT = raw(' aria-current="page"');

function header(path, to) {
  return markup`<header class="top">
    <a class="brand" href="${to('')}">${LOGO}<span>copra</span></a>
    <nav aria-label="Site">${Object.entries(AREAS).map(
      ([folder, name]) =>
        markup`<a href="${to(`${folder}/index.html`)}"${path.startsWith(`${folder}/`) && CURRENT}>${name}</a>`,
    )}</nav>
    <button id="open-search" class="tool" aria-label="Search">${icon('search')}<span>Search</span><kbd>/</kbd></button>
    <button id="theme" class="tool" aria-label="Switch between light and dark" title="Light or dark">${icon('theme')}</button>
  </header>`;
}

const SEARCH = markup`<dialog id="search" aria-label="Search">
  <form method="dialog">
    ${icon('search')}
    <input type="search" role="combobox" aria-expanded="true" aria-controls="results" aria-label="Search" placeholder="Search the manual, examples and API" autocomplete="off" autocapitalize="off" spellcheck="false" autofocus>
    <button class="tool" aria-label="Close">${icon('close')}</button>
  </form>
  <p role="status"></p>
  <div id="results" role="listbox" aria-label="Results"></div>
</dialog>`;

/** A whole page. `body` must hold an element with the id `content`. */
export function page(path, { title, description, kind, script, body }) {
  const to = (target) => addressFrom(path, target);
  return markup`<!doctype html>
    <html lang="en" data-root="${to('')}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      ${description && markup`<meta name="description" content="${description}">`}
      <link rel="icon" href="${to('icon.svg')}">
      <link rel="stylesheet" href="${to('assets/style.css')}">
      <script>${RESTORE_THEME}</script>
      <script type="module" src="${to('assets/site.js')}"></script>
      ${script && markup`<script type="module" src="${to(`assets/${script}.js`)}"></script>`}
    </head>
    <body class="${kind}">
      <a class="skip" href="#content">Skip to the content</a>
      ${header(path, to)}
      ${body}
      ${SEARCH}
    </body>
    </html>`.toString();
}

/**
 * A page of the manual or the reference.
 * @param menu Groups of links to other pages: `{ title, links: [{ title, path }] }`.
 * @param outline The page's own parts: `{ title, id, level }`.
 */
export function articlePage(path, { title, description, menu, outline, content }) {
  const link = (target) =>
    markup`<a href="${addressFrom(path, target.path)}"${target.path === path && CURRENT}>${target.title}</a>`;
  const body = markup`
    <button id="open-menu" popovertarget="menu">${icon('menu')}Contents</button>
    <nav id="menu" popover aria-label="Contents">${menu.map(
      (group) => markup`${group.title && markup`<h2>${group.title}</h2>`}${group.links.map(link)}`,
    )}</nav>
    <main id="content" class="prose">${content}</main>
    ${
      outline.length > 1 &&
      markup`<nav id="outline" aria-label="On this page"><h2>On this page</h2>${outline.map(
        (part) => markup`<a href="#${part.id}" data-level="${part.level}">${part.title}</a>`,
      )}</nav>`
    }`;
  return page(path, { title: `${title} · copra`, description, kind: 'article', body });
}
