import { ReflectionKind as Kind } from 'typedoc';

/** What a page lists: the members of a class or of a plain object, or a module's exports. */
export function membersOf(reflection) {
  const members = reflection.children ?? reflection.type?.declaration?.children ?? [];
  return members.filter(
    (member) =>
      !member.name.startsWith('_') && !(reflection.isInstance && member.kindOf(Kind.Constructor)),
  );
}

/** As a game writes it: `Sprite`, `Sprite.setTexture`, `cc.Sprite`. */
export function nameOf(reflection) {
  const { name, parent } = reflection;
  if (parent.kindOf(Kind.Project | Kind.Module)) return name;
  return reflection.kindOf(Kind.TypeLiteral) ? nameOf(parent) : `${nameOf(parent)}.${name}`;
}

function hasPage(reflection) {
  const { parent } = reflection;
  if (parent.kindOf(Kind.Project | Kind.Module)) return !reflection.kindOf(Kind.Reference);
  return parent.kindOf(Kind.Namespace) && membersOf(reflection).length > 0;
}

/** The path of everything that is described: a page, or an anchor on one. */
export function placeAll(project) {
  const places = new Map();
  const taken = new Set();

  function place(reflection, folder, page) {
    const isPage = hasPage(reflection);
    const anchor = `${reflection.flags.isStatic ? 'static-' : ''}${reflection.name}`;
    const stem = isPage ? `${folder}/${reflection.name}` : `${page}#${anchor.replace(/\W/g, '-')}`;
    // Some file systems take `Director` and `director` for one name.
    let path = stem;
    while (taken.has(isPage ? path.toLowerCase() : path)) path += '-';
    taken.add(isPage ? path.toLowerCase() : path);
    places.set(reflection, isPage ? `${path}.html` : path);
    if (isPage) for (const member of membersOf(reflection)) place(member, stem, `${path}.html`);
  }

  for (const module of project.children) place(module, 'api');
  return places;
}
