import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { readCatalog } from '../catalog.js';
import { addressFrom, markup } from '../html.js';
import { articlePage } from '../layout.js';
import { linkResolver, pathOf } from '../links.js';
import { linkNames, parse, render, resolveLinks, sectionsOf, textOf } from '../markdown.js';
import { inRepository, read } from '../sources.js';
import { exampleCard } from './examples.js';

const CONTENTS = 'docs/README.md';
const PROJECT_PAGES = [
  { title: 'Contributing', file: 'CONTRIBUTING.md' },
  { title: 'Changelog', file: 'CHANGELOG.md' },
];

/** The menu is the page of contents: a group for each heading, and a page for each item. */
function readMenu() {
  const groups = sectionsOf(parse(read(CONTENTS)))
    .slice(1)
    .map(({ title, tokens }) => ({
      title,
      links: tokens
        .filter(({ children }) => children?.[0].type === 'link_open')
        .map(({ children }) => ({
          title: children[1].content,
          file: posix.join('docs', children[0].attrGet('href')),
        }))
        .filter(({ file }) => existsSync(inRepository(file))),
    }));
  return [
    { links: [{ title: 'Overview', file: CONTENTS }] },
    ...groups,
    { title: 'The project', links: PROJECT_PAGES },
  ].map(({ title, links }) => ({
    title,
    links: links.map((link) => ({ ...link, path: pathOf(link.file) })),
  }));
}

function pager(path, previous, next) {
  const link = (target, rel, label) =>
    target &&
    markup`<a href="${addressFrom(path, target.path)}" rel="${rel}"><small>${label}</small>${target.title}</a>`;
  return markup`<nav class="pager" aria-label="Neighbouring pages">${link(previous, 'prev', 'Previous')}${link(next, 'next', 'Next')}</nav>`;
}

/** Where the reference describes a name. A method may be bare, if it is Node's or one class's alone. */
function pathsOfNames(reference) {
  const paths = new Map();
  for (const { title, path } of reference.filter(({ parent }) => !parent.startsWith('copra/cc'))) {
    const member = /^\w+\.([a-z]+[A-Z]\w*)$/.exec(title)?.[1];
    if (member) paths.set(member, paths.has(member) ? undefined : path);
  }
  for (const { title, path } of reference) {
    if (/^Node\.[a-z]+[A-Z]/.test(title)) paths.set(title.slice('Node.'.length), path);
    paths.set(title, path);
  }
  return paths;
}

/** Cards of the examples that a page links to. */
function exampleCards(path, text, examples) {
  const linked = examples.filter(({ name }) => text.includes(`/examples/${name}.ts)`));
  return (
    linked.length > 0 &&
    markup`<div class="cards">${linked.map((example) => exampleCard(path, example))}</div>`
  );
}

/** @param reference The search records of the API reference. */
export function manualFiles(reference) {
  const apiPaths = pathsOfNames(reference);
  const examples = readCatalog().flatMap((group) => group.examples);
  const menu = readMenu();
  const pages = menu.flatMap(({ links }) => links);
  const files = new Map();
  const records = [];

  pages.forEach(({ file, path }, i) => {
    const tokens = resolveLinks(parse(read(file)), linkResolver(file, path));
    const sections = sectionsOf(tokens);
    const [top, ...outline] = sections;
    for (const { title, id, tokens } of sections) {
      linkNames(tokens, (name) => apiPaths.get(name) && addressFrom(path, apiPaths.get(name)));
      const isTop = id === top.id;
      if (file === CONTENTS && !isTop) continue;
      const place = isTop ? { path } : { path: `${path}#${id}`, parent: top.title };
      records.push({ ...place, title, text: textOf(tokens) });
    }
    files.set(
      path,
      articlePage(path, {
        title: top.title,
        description: textOf(top.tokens.slice(0, 3)),
        menu,
        outline: outline.filter(({ level }) => level <= 3),
        content: [
          render(tokens),
          exampleCards(path, read(file), examples),
          pager(path, pages[i - 1], pages[i + 1]),
        ],
      }),
    );
  });
  return files.set('docs/search.json', JSON.stringify(records));
}
