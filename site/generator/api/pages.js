import { ReflectionKind as Kind } from 'typedoc';
import { addressFrom, joined, markup } from '../html.js';
import { articlePage } from '../layout.js';
import { renderInline } from '../markdown.js';
import { commentOf, describe, plainSummaryOf, summaryOf } from './describe.js';
import { membersOf, nameOf, placeAll } from './places.js';

const INDEX = 'api/index.html';
const HEADINGS = ['Constructor', 'Properties', 'Methods', 'Static members', 'Functions and values'];

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups];
}

function headingOf(member) {
  if (member.parent.kindOf(Kind.Namespace)) return 'Functions and values';
  if (member.kindOf(Kind.Constructor)) return 'Constructor';
  if (member.flags.isStatic) return 'Static members';
  return member.signatures ? 'Methods' : 'Properties';
}

/** The folder of the source that an export is from. */
function topicOf(reflection) {
  const path = reflection.project.getSymbolIdFromReflection(reflection)?.packagePath ?? '';
  return /^src\/(?:cc\/(?=.*\/))?(\w+)\//.exec(path)?.[1] ?? 'other';
}

const moduleOf = (reflection) =>
  reflection.kindOf(Kind.Module) ? reflection : moduleOf(reflection.parent);
const slug = (title) => `${title.toLowerCase().replaceAll(' ', '-')}-section`;

export function apiFiles({ project, inheritedBy }) {
  const places = placeAll(project);
  const isPage = (reflection) => !places.get(reflection).includes('#');
  const linkTo = (reflection) => ({ title: reflection.name, path: places.get(reflection) });
  const entries = { title: 'Entry points', links: project.children.map(linkTo) };
  /** For each page, the pages under it by topic. */
  const topics = new Map(
    [...places.keys()]
      .filter(isPage)
      .map((parent) => [
        parent,
        groupBy(membersOf(parent).filter(isPage), topicOf).sort(([a], [b]) => a.localeCompare(b)),
      ]),
  );

  function writer(path) {
    const addressOf = (reflection) =>
      places.has(reflection) && addressFrom(path, places.get(reflection));
    const link = (reflection, text = nameOf(reflection)) =>
      markup`<a href="${addressOf(reflection)}">${text}</a>`;
    const list = (reflections) =>
      markup`<dl class="index">${reflections.map(
        (one) => markup`<dt>${link(one)}</dt><dd>${renderInline(summaryOf(one))}</dd>`,
      )}</dl>`;
    return { addressOf, link, list };
  }

  /** The parts of a page: `{ title, content, members }`. */
  function partsOf(reflection, { addressOf, link, list }) {
    const anchorOf = (member) => places.get(member).split('#')[1];
    const lists = topics.get(reflection).map(([title, pages]) => ({ title, content: list(pages) }));
    const own = groupBy(
      membersOf(reflection).filter((member) => !isPage(member)),
      headingOf,
    )
      .sort(([a], [b]) => HEADINGS.indexOf(a) - HEADINGS.indexOf(b))
      .map(([title, members]) => ({
        title,
        members: members
          .filter((member) => !member.kindOf(Kind.Constructor))
          .map((member) => ({ title: member.name, id: anchorOf(member), level: 3 })),
        content: members.map(
          (member) =>
            markup`<section class="member" id="${anchorOf(member)}">${describe(member, addressOf)}</section>`,
        ),
      }));
    const inherited = groupBy(
      inheritedBy(reflection).filter((member) => places.has(member)),
      (member) => member.parent,
    ).map(
      ([home, members]) =>
        markup`<details><summary>${members.length} from ${link(home)}</summary><p class="names">${members
          .sort((a, b) => a.name.localeCompare(b.name))
          .map((member) => link(member, member.name))}</p></details>`,
    );
    const subclasses = (reflection.extendedBy ?? [])
      .map((type) => type.reflection)
      .filter(addressOf);
    return [
      ...lists,
      ...own,
      inherited.length > 0 && { title: 'Inherited members', content: inherited },
      subclasses.length > 0 && {
        title: 'Extended by',
        content: markup`<p class="names">${subclasses.map((one) => link(one))}</p>`,
      },
    ].filter(Boolean);
  }

  function pageOf(reflection) {
    const path = places.get(reflection);
    const write = writer(path);
    const { parent } = reflection;
    const isModule = reflection.kindOf(Kind.Module);
    const isPlainObject = !reflection.children && membersOf(reflection).length > 0;
    const isDeclared =
      !reflection.kindOf(Kind.SomeModule) && !reflection.isInstance && !isPlainObject;
    const trail = [markup`<a href="${addressFrom(path, INDEX)}">API</a>`];
    if (!isModule)
      trail.push(...[...new Set([moduleOf(parent), parent])].map((one) => write.link(one)));
    const siblings = isModule
      ? []
      : topics.get(parent).filter(([topic]) => topic === topicOf(reflection));
    const parts = partsOf(reflection, write);

    return articlePage(path, {
      title: nameOf(reflection),
      description: plainSummaryOf(reflection),
      menu: [entries, ...siblings.map(([title, pages]) => ({ title, links: pages.map(linkTo) }))],
      outline: parts.flatMap(({ title, members = [] }) => [
        { title, id: slug(title), level: 2 },
        ...members,
      ]),
      content: markup`<p class="trail">${joined(trail, ' › ')}</p>
        <h1>${nameOf(reflection)}</h1>
        ${isDeclared ? describe(reflection, write.addressOf) : commentOf(reflection)}
        ${parts.map(({ title, content }) => markup`<h2 id="${slug(title)}" class="topic">${title}</h2>${content}`)}`,
    });
  }

  const index = articlePage(INDEX, {
    title: 'API reference',
    menu: [entries],
    outline: [],
    content: markup`<h1>API reference</h1>
      <p>Every class, function and type, by the entry point that a game imports it from. Press <kbd>/</kbd> to find a name.</p>
      ${writer(INDEX).list(project.children)}`,
  });

  const named = [...places].filter(([reflection]) => !reflection.kindOf(Kind.Constructor));
  const records = named.map(([reflection, path]) => ({
    path,
    title: nameOf(reflection),
    parent: moduleOf(reflection).name,
    text: plainSummaryOf(reflection),
    isType: reflection.kindOf(Kind.Interface | Kind.TypeAlias) || undefined,
  }));
  return new Map([
    ...named.filter(([one]) => isPage(one)).map(([one, path]) => [path, pageOf(one)]),
    [INDEX, index],
    ['api/search.json', JSON.stringify(records)],
  ]);
}
