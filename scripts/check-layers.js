// Checks that src keeps to the layers of docs/architecture.md. Imports of types count too.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

/** A folder imports only from the rows before its own. */
const ROWS = [
  'support math',
  'graphics platform timing events',
  'webgl',
  'geometry',
  'formats',
  'scene assets',
  'actions director',
  'sprites audio',
  'text particles shapes',
  'browser',
  'effects tilemap',
  'transitions ui',
  'physics lua inspector spine studio vite',
  'cc',
  'cc-lua',
].map((row) => row.split(' '));

/** The one cycle: Node's signatures name these folders' classes, and theirs name Node. Types only. */
const NAMES_BACK = {
  scene: ['actions', 'director'],
  timing: ['scene', 'actions'],
  events: ['scene', 'director'],
};

/** These import only what a game could. */
const ON_PUBLIC_API = ['spine', 'studio', 'cc'];
const ENTRY = /^((physics|lua|inspector|spine|studio)\/)?index\.ts$/;

/** These are imported only in their own folders. */
const PRIVATE = /^(scene\/table\.ts$|physics\/box2d\/)/;

const folderOf = (path) => path.slice(0, Math.max(path.indexOf('/'), 0));
const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));

function importsOf(source) {
  const { statements } = ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest);
  const typesOnly = statements
    .filter((statement) => statement.importClause?.isTypeOnly || statement.isTypeOnly)
    .map(({ moduleSpecifier }) => moduleSpecifier?.end);
  return ts.preProcessFile(source).importedFiles.map(({ fileName, end }) => ({
    specifier: fileName,
    // The scanner's end leaves out both quotes.
    isTypeOnly: typesOnly.includes(end + 2),
  }));
}

function refusal(from, target, isTypeOnly) {
  const to = folderOf(target);
  if (PRIVATE.test(target)) return `it is private to ${to}`;
  if (ON_PUBLIC_API.includes(from)) {
    if (!ENTRY.test(target)) return `${from} takes only what an entry exports`;
    if (to === '') return null;
  }
  if (to === '' ? from === 'cc-lua' : rowOf(to) < rowOf(from)) return null;
  if (isTypeOnly && NAMES_BACK[from]?.includes(to)) return null;
  return `${to || 'the main entry'} is not in a layer under ${from}`;
}

/** What is wrong with the imports of one file. @param path From `src`. */
export function layerFaults(path, source) {
  const from = folderOf(path);
  if (from === '') return [];
  if (rowOf(from) < 0) return [`${path}: give ${from} a row in scripts/check-layers.js.`];
  return importsOf(source).flatMap(({ specifier, isTypeOnly }) => {
    const target = posix.join(posix.dirname(path), specifier);
    const isElsewhere = specifier.startsWith('.') && ![from, '..'].includes(folderOf(target));
    const reason = isElsewhere && refusal(from, target, isTypeOnly);
    return reason ? `${path} imports ${target}: ${reason}.` : [];
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const src = new URL('../src/', import.meta.url);
  const faults = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => layerFaults(path, readFileSync(new URL(path, src), 'utf8')));
  console.log(faults.join('\n') || 'The layers hold.');
  process.exitCode = faults.length > 0 ? 1 : 0;
}
