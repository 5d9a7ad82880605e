// The published types leave out what is marked @internal. A subclass cannot know those names, so
// they must not be names that it could choose: such a member is #private, or keyed by a symbol.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');

/** The names of every class that an entry exports, and of their bases. */
async function exportedClasses() {
  const entries = Object.values(JSON.parse(read('package.json')).exports)
    .flatMap((entry) => entry.default ?? [])
    .map((built) => built.replace('./dist', 'src').replace(/\.js$/, '.ts'));
  const names = new Set();
  for (const entry of entries) {
    for (const value of Object.values(await import(/* @vite-ignore */ `../../${entry}`))) {
      for (let type = value; type?.prototype; type = Object.getPrototypeOf(type))
        names.add(type.name);
    }
  }
  return names;
}

/** `[class, member]` for each string-named member that is stripped from the types, or private in them. */
function hiddenMembers(text) {
  const found = [];
  const isHidden = (member) =>
    text.slice(member.pos, member.getStart(file)).includes('@internal') ||
    ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private;
  const isString = ({ name }) => name && (ts.isIdentifier(name) || ts.isStringLiteral(name));
  const file = ts.createSourceFile('module.ts', text, ts.ScriptTarget.Latest);
  for (const { name, members } of file.statements.filter(ts.isClassDeclaration)) {
    for (const member of members.filter(isString).filter(isHidden))
      found.push([name.text, member.name.text]);
  }
  return found;
}

test('the search finds hidden names, and passes over symbols and #private members', () => {
  const source = `class A {
    /** @internal */ a = 1;
    /** @internal */ static b() {}
    private get c() {}
    /** @internal */ [d]() {}
    #e = 1;
    f = 1;
  }`;
  expect(hiddenMembers(source).map(([, member]) => member)).toEqual(['a', 'b', 'c']);
});

test('every string-named member of an exported class is in the published types', async () => {
  const classes = await exportedClasses();
  for (const name of ['Node', 'Action', 'Ref', 'PhysicsJoint', 'LuaEngine'])
    expect(classes).toContain(name);
  const offenders = readdirSync(new URL('src', ROOT), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => read(`src/${String(path)}`))
    .filter((text) => /@internal|\bprivate /.test(text))
    .flatMap(hiddenMembers)
    .filter(([name]) => classes.has(name));
  expect(offenders.map((names) => names.join('.'))).toEqual([]);
});
