// Completion and notes for copra's names. A compiler would weigh megabytes, so a variable's class is
// taken from the line that declares it.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { ChangeSpec, EditorState, Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { describe, type Export, exportsByName, membersOf } from './reference.ts';

/** What may be written at a place: the address in the reference, by name. */
async function namesAt(state: EditorState, at: number): Promise<Map<string, string>> {
  const before = state.sliceDoc(0, at);
  const names = await exportsByName();
  if (/String|Comment/.test(syntaxTree(state).resolveInner(at, 1).name)) return new Map();
  if (!before.endsWith('.')) return new Map([...names].map(([name, { path }]) => [name, path]));

  const owner = /\w*(?=\.$)/.exec(state.sliceDoc(state.doc.lineAt(at).from, at))![0];
  if (names.has(owner)) return membersOf(names.get(owner)!.path, false);
  const declaration = owner === 'this' ? 'extends ' : `\\b${owner}(?:: | = .*?\\bnew )`;
  const [, className] = [...before.matchAll(new RegExp(`${declaration}(\\w+)`, 'g'))].at(-1) ?? [];
  return owner && names.has(className) ? membersOf(names.get(className)!.path, true) : new Map();
}

/** The edit that imports a name, unless the file does so already. */
function importOf(source: string, { title, parent, isType }: Export): ChangeSpec {
  const name = isType ? `type ${title}` : title;
  const statement = new RegExp(`import \\{(\\s*)([^}]*)\\} from '${parent}'`).exec(source);
  if (!statement) {
    const from = Math.max(source.search(/^import /m), 0);
    return { from, insert: `import { ${name} } from '${parent}';\n` };
  }
  const [, space, list] = statement;
  if (new RegExp(`\\b${title}\\b`).test(list)) return [];
  return { from: statement.index + 'import {'.length + space.length, insert: `${name},${space}` };
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { from, text } = context.matchBefore(/\w*/)!;
  const isMember = context.state.sliceDoc(from - 1, from) === '.';
  if (!isMember && !context.explicit && !/^[A-Z]/.test(text)) return null;
  const exported = await exportsByName();
  const apply = (view: EditorView, { label }: Completion, start: number, end: number): void => {
    const isInImport = /import \{[^}]*$/.test(view.state.sliceDoc(0, start));
    view.dispatch(insertCompletionText(view.state, label, start, end), {
      changes: isInImport ? [] : importOf(view.state.doc.toString(), exported.get(label)!),
    });
  };
  const options = Array.from(await namesAt(context.state, from), ([label, address]) => ({
    label,
    info: () => describe(address),
    apply: isMember ? label : apply,
  }));
  return { from, options, validFor: /^\w*$/ };
}

async function noteAt({ state }: EditorView, at: number): Promise<Tooltip | null> {
  const word = state.wordAt(at);
  const address = word && (await namesAt(state, word.from)).get(state.sliceDoc(word.from, word.to));
  if (!address) return null;
  const dom = await describe(address);
  return { pos: word.from, end: word.to, create: () => ({ dom }) };
}

export const hints: Extension = [
  autocompletion({ override: [complete], icons: false }),
  hoverTooltip(noteAt, { hideOnChange: true }),
];
