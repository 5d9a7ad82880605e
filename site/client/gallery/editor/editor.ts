import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Files } from '../../player/host.ts';
import { highlighter, LANGUAGES } from '../../syntax.js';
import { folding, preambleFolds } from './folds.ts';
import { hints } from './hints.ts';

/** Tells the style sheet each line's indent, so that a wrapped line goes on under its own start. */
const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, i) => {
      const { from, text } = doc.line(i + 1);
      const style = `--indent: ${Math.max(text.search(/\S/), 0)}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

/** Tab indents only after a click or another key, so a reader who tabs through the page gets past. */
const tabPassesThrough = EditorView.domEventObservers({
  focus: (_event, view) => view.setTabFocusMode(Infinity),
  click: (_event, view) => view.setTabFocusMode(false),
});

export interface EditorListeners {
  onChange(): void;
  onRun(): void;
}

/** Edits a program. Each file keeps its own history and place. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #states = new Map<string, EditorState>();
  #scrolls = new Map<string, ReturnType<EditorView['scrollSnapshot']>>();
  #file = '';

  constructor(parent: HTMLElement, { onChange, onRun }: EditorListeners) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#view = new EditorView({ parent });
    this.#extensions = [
      lineNumbers(),
      folding,
      tabPassesThrough,
      EditorView.lineWrapping,
      hangingIndent,
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(highlighter),
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'Mod-s', run },
        { key: 'Tab', run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.contentAttributes.of({
        'aria-label': 'Source code. Press Escape and then Tab to leave.',
      }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        this.#states.set(this.#file, state);
        if (docChanged) onChange();
      }),
    ];
  }

  get file(): string {
    return this.#file;
  }

  get files(): Files {
    return Object.fromEntries([...this.#states].map(([file, { doc }]) => [file, doc.toString()]));
  }

  open(files: Files): void {
    this.#states = new Map(
      Object.entries(files).map(([file, doc]) => {
        const language = LANGUAGES.get(file.split('.').at(-1)!) ?? [];
        const extensions = [this.#extensions, language, file.endsWith('.ts') ? hints : []];
        return [
          file,
          EditorState.create({ doc, extensions }).update({ effects: preambleFolds(doc) }).state,
        ];
      }),
    );
    this.#file = '';
    this.#scrolls.clear();
  }

  show(file: string): void {
    this.#scrolls.set(this.#file, this.#view.scrollSnapshot());
    this.#file = file;
    this.#view.setState(this.#states.get(file)!);
    this.#view.scrollDOM.scrollTo(0, 0);
    this.#view.dispatch({ effects: this.#scrolls.get(file) });
  }

  /** As an edit, which can itself be undone. */
  replace(files: Files): void {
    this.#updateAll((state, file) => ({
      changes: { from: 0, to: state.doc.length, insert: files[file] },
      effects: preambleFolds(files[file]),
    }));
  }

  /** Underlines a line of the file that is shown. */
  mark(line: number, message: string): void {
    const { from, to } = this.#line(line);
    const marking = setDiagnostics(this.#view.state, [{ from, to, message, severity: 'error' }]);
    this.#view.dispatch(marking, {
      // This also opens a fold that hides the line.
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 80 }),
    });
  }

  clearMarks(): void {
    this.#updateAll((state) => setDiagnostics(state, []));
  }

  goTo(line: number): void {
    const anchor = this.#line(line).from;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.#view.focus();
  }

  #line(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(number, doc.lines));
    return { from: from + Math.max(text.search(/\S/), 0), to };
  }

  #updateAll(specOf: (state: EditorState, file: string) => TransactionSpec): void {
    for (const [file, state] of this.#states) {
      if (file !== this.#file) this.#states.set(file, state.update(specOf(state, file)).state);
    }
    this.#view.dispatch(specOf(this.#view.state, this.#file));
  }
}
