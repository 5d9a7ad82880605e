import type { Director } from '../director/director.ts';
import { rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import * as internal from '../support/internal.ts';
import { FrameLog } from './frame-log.ts';
import { type StartGame, Transport } from './transport.ts';

/** What the parts of one open panel share. */
export class Session {
  readonly director: Director;
  readonly transport: Transport;
  readonly frames: FrameLog;
  /** The last error or warning, until the next thing is done. */
  notice = '';
  /** Called when the panel should be brought up to date at once. */
  onChange: (selectionIsNew: boolean) => void = () => {};
  readonly #life = new AbortController();
  #selected: Row | null = null;

  constructor(director: Director, startGame?: StartGame) {
    this.director = director;
    this.transport = new Transport(director, startGame);
    this.frames = new FrameLog(director, this.signal);
    this.signal.addEventListener(
      'abort',
      director.on('destroy', () => this.close()),
    );
  }

  /** Aborted on closing. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** The running scene. Null once closed, so that the views let go of it. */
  get root(): Row | null {
    const scene = this.signal.aborted ? null : this.director.getRunningScene();
    return scene && rowOf(scene);
  }

  get selected(): Row | null {
    if (this.#selected?.stage !== this.director[internal.stage]) this.#selected = null;
    return this.#selected;
  }

  select(row: Row | null): void {
    this.#selected = row;
    this.onChange(true);
  }

  /** Does what the user asked for. If that fails, the panel says why and the console says where. */
  act(task: () => unknown): void {
    this.notice = '';
    // The executor runs at once, so the task can use the click that it answers.
    new Promise((resolve) => resolve(task())).catch((error: unknown) => {
      console.error(error);
      this.notice = error instanceof Error ? error.message : String(error);
      this.onChange(false);
    });
    this.onChange(false);
  }

  /** Changes a node, and shows the result even while no frames run. */
  edit(change: () => void): void {
    this.act(() => {
      change();
      if (this.transport.mode !== 'live') this.notice = 'Edits are not part of a recording.';
      if (this.transport.isPaused) this.director.captureScreen();
    });
  }

  close(): void {
    this.onChange = () => {};
    this.#selected = null;
    this.transport.stop();
    this.transport.setPaused(false);
    this.#life.abort();
  }
}
