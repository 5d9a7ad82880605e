/** The three written forms of a BMFont file. */
import { isObject, parseJson } from '../json.ts';
import { elementsOf, parseXml } from '../xml.ts';

/** A line of the text form, such as `char id=65 x=2`, or its like in another. */
export interface Tag {
  readonly name: string;
  readonly fields: Readonly<Record<string, string | number | undefined>>;
  /** For errors. */
  readonly where: string;
}

/** A value is quoted, bare or absent. The odd quote of `letter="""` matches nothing and is passed by. */
const FIELD = /\b(\w+)=(?:"([^"]*)"|( *-?[\d.]+(?!\S)|\S*))/g;

export function* textTags(text: string): Iterable<Tag> {
  let number = 0;
  for (const [line] of text.matchAll(/.*(?:\r\n|[^]|$)/g)) {
    number++;
    const name = /^\s*(\w+)/.exec(line)?.[1];
    if (!name) continue;
    const fields: Record<string, string> = Object.create(null);
    for (const [, key, quoted, bare] of line.matchAll(FIELD)) fields[key] ??= quoted ?? bare;
    yield { name, fields, where: `line ${number}` };
  }
}

export function* xmlTags(text: string): Iterable<Tag> {
  // Generators note each glyph's letter without escaping it, which is not XML. The id says the same.
  const root = parseXml(text.replace(/ (?:letter|char)="[^]"/g, ''));
  for (const element of elementsOf(root)) {
    for (const [i, { name, attributes }] of [element, ...elementsOf(element)].entries()) {
      yield { name, fields: attributes, where: i === 0 ? `<${name}>` : `<${name}> number ${i}` };
    }
  }
}

export function* jsonTags(text: string): Iterable<Tag> {
  for (const [key, value] of Object.entries(parseJson(text) as object)) {
    if (!Array.isArray(value)) {
      yield { name: key, fields: fieldsOf(value), where: key };
      continue;
    }
    for (const [i, item] of value.entries()) {
      const fields = typeof item === 'string' ? { file: item } : fieldsOf(item);
      yield { name: key.replace(/s$/, ''), fields, where: `${key}[${i}]` };
    }
  }
}

function fieldsOf(value: unknown): Tag['fields'] {
  const entries = Object.entries(isObject(value) ? value : {});
  return Object.fromEntries(
    entries.map(([key, field]) => [key, typeof field === 'string' ? field : JSON.stringify(field)]),
  );
}
