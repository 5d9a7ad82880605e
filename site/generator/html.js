const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

export const raw = (text) => new Markup(text);

function render(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === false) return '';
  return String(value ?? '').replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** Fills a template. Text is escaped, markup is not, and `false` or nothing leaves no trace. */
export function markup(strings, ...values) {
  return raw(strings.map((text, i) => text.replace(/\n\s+/g, '\n') + render(values[i])).join(''));
}

export const joined = (items, separator) => raw(items.map(render).join(render(separator)));

/** The address of `target` as `page` must write it. Both are paths from the root of the site. */
export function addressFrom(page, target) {
  const [, path, rest] = /^([^#?]*)(.*)$/.exec(target);
  const [from, to] = [page.split('/'), path.split('/')];
  let shared = 0;
  while (shared < Math.min(from.length, to.length) - 1 && from[shared] === to[shared]) shared++;
  const address = '../'.repeat(from.length - 1 - shared) + to.slice(shared).join('/');
  return (address.replace(/(^|\/)index\.html$/, '$1') || './') + rest;
}
