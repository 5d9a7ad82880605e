// An open example: its files in the editor, and the program on the stage.
import { fetchJson } from '../addresses.ts';
import { copy, find, make, onChoice, press } from '../dom.ts';
import type { Fault, Files, Program } from '../player/host.ts';
import type { Stage } from '../stage.ts';
import { loadDraft, saveDraft } from './drafts.ts';
import { Editor } from './editor/editor.ts';
import { showPane } from './panes.ts';

export class Workbench {
  readonly #stage: Stage;
  readonly #editor = new Editor(find('#editor'), {
    onChange: () => this.#showEdits(),
    onRun: () => this.#run(),
  });
  #name = '';
  #program: Program = { title: '', files: {} };
  /** The edits that the stage is running, as JSON. */
  #running = '{}';

  constructor(stage: Stage) {
    this.#stage = stage;
    onChoice(find('#files'), (file) => this.#showFile(file));
    find('#run').onclick = () => {
      this.#run();
      stage.focus();
    };
    find('#reset').onclick = () => {
      this.#editor.replace(this.#program.files);
      this.#run();
    };
    find('#copy').onclick = () => copy(this.#editor.files[this.#editor.file], find('#copy'));
    find('#take').onclick = () => {
      find('#spine-note').hidden = !Object.values(this.#editor.files)
        .join()
        .includes('copra/spine');
      find<HTMLDialogElement>('#project').showModal();
    };
    find('#download').onclick = () => this.#download();
  }

  /** A draft is shown but not run, since it may be the endless loop that the tab was reloaded for. */
  async open(name: string, signal: AbortSignal): Promise<void> {
    const program = await fetchJson<Program>(`examples/programs/${name}.json`, signal);
    signal.throwIfAborted();
    [this.#name, this.#program, this.#running] = [name, program, '{}'];
    this.#editor.open({ ...program.files, ...loadDraft(name) });
    const folder = `${name.split('/')[1]}/`;
    const tab = (file: string): HTMLElement =>
      make(
        'button',
        { value: file, title: `src/${file}` },
        file === `${folder}main.ts` ? file : file.replace(folder, ''),
      );
    find('#files').replaceChildren(...Object.keys(program.files).map(tab));
    this.#showFile('main.ts');
    this.#showEdits();
  }

  showFault({ message, place }: Fault): void {
    find('#fault').hidden = false;
    find('#fault pre').textContent = message;
    const button = find('#fault button');
    button.hidden = !place;
    if (!place) return;
    button.textContent = `${place.file}, line ${place.line}`;
    button.onclick = () => {
      showPane('code');
      this.#showFile(place.file);
      this.#editor.goTo(place.line);
    };
    if (!(place.file in this.#program.files)) return;
    this.#showFile(place.file);
    this.#editor.mark(place.line, message);
  }

  #edits(): Files {
    const files = Object.entries(this.#editor.files);
    return Object.fromEntries(files.filter(([file, text]) => text !== this.#program.files[file]));
  }

  #run(): void {
    find('#fault').hidden = true;
    this.#editor.clearMarks();
    this.#running = JSON.stringify(this.#edits());
    this.#showEdits();
    showPane('result');
    this.#stage.run(this.#name, this.#editor.files, (fault) => this.showFault(fault));
  }

  #showFile(file: string): void {
    if (file !== this.#editor.file) this.#editor.show(file);
    press(find('#files'), file);
    find('#files [aria-pressed=true]').scrollIntoView({ block: 'nearest' });
  }

  #showEdits(): void {
    const edits = this.#edits();
    for (const tab of find('#files').querySelectorAll('button'))
      tab.classList.toggle('edited', tab.value in edits);
    find<HTMLButtonElement>('#reset').disabled = Object.keys(edits).length === 0;
    find('#run').classList.toggle('primary', JSON.stringify(edits) !== this.#running);
    saveDraft(this.#name, edits);
  }

  async #download(): Promise<void> {
    const status = find('#project output');
    status.textContent = 'Gathering the files…';
    try {
      const { download } = await import('./project.ts');
      await download(this.#name, this.#editor.files);
      status.textContent = '';
    } catch (error) {
      status.textContent = String(error);
    }
  }
}
