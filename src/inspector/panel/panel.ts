import type { Director } from '../../director/director.ts';
import type { InspectorOptions } from '../inspector.ts';
import * as internal from '../../support/internal.ts';
import { Session } from '../session.ts';
import { box, button, count, make, mount, type Part, write } from './dom.ts';
import { framesTab } from './frames-tab.ts';
import { drawsTab, texturesTab } from './gpu-tabs.ts';
import { Letterbox } from './letterbox.ts';
import { NodeView } from './node-view.ts';
import { Overlay } from './overlay.ts';
import { floatOrDock } from './placement.ts';
import { replayTab } from './replay-tab.ts';
import { PANEL_STYLE } from './style.ts';
import { TreeView } from './tree-view.ts';

/** Milliseconds between refreshes. Only the outline on the canvas follows every frame. */
const REFRESH_INTERVAL = 125;

/** The toolbar and the tabs. */
export class Panel {
  readonly session: Session;
  readonly #element: HTMLElement;
  readonly #overlay: Overlay;
  readonly #letterbox: Letterbox;
  readonly #tree: TreeView;
  readonly #node: NodeView;
  readonly #tabs: Record<string, Part[]>;
  readonly #tabBar = make('nav', { role: 'tablist' });
  readonly #body = make('main', { role: 'tabpanel' });
  readonly #frame = box('frame dim');
  readonly #notice = make('footer', { role: 'alert' });
  readonly #pick = this.#command('Pick', 'Pick a node on the canvas', () => {
    this.#overlay.picking = !this.#overlay.picking;
  });
  readonly #pause = this.#command('Pause', 'Stop or resume frames', () => {
    this.session.transport.setPaused(!this.session.transport.isPaused);
  });
  #tab = '';

  constructor(
    director: Director,
    canvas: HTMLCanvasElement,
    { container, startGame }: InspectorOptions,
  ) {
    const session = (this.session = new Session(director, startGame));
    const { signal } = session;
    this.#overlay = new Overlay(session, canvas);
    this.#letterbox = new Letterbox(canvas);
    this.#tabs = {
      Nodes: [(this.#tree = new TreeView(session)), (this.#node = new NodeView(session))],
      Frames: [framesTab(session)],
      Draws: [drawsTab(session)],
      Textures: [texturesTab(session)],
      Replay: [replayTab(session)],
    };
    for (const name of Object.keys(this.#tabs))
      this.#tabBar.append(
        Object.assign(
          this.#command(name, '', () => this.#open(name)),
          { role: 'tab' },
        ),
      );

    this.#body.append(
      ...Object.values(this.#tabs)
        .flat()
        .map(({ element }) => element),
    );

    const fold = this.#command('–', 'Fold the panel', () =>
      this.#element.classList.toggle('folded'),
    );
    const close = button('×', 'Close the inspector', () => session.close());
    for (const icon of [fold, close])
      Object.assign(icon, { className: 'icon', ariaLabel: icon.title });
    const step = this.#command('Step', 'Run one frame', () => session.transport.step());
    const header = make('header', {}, make('b', {}, 'copra'), this.#pick, this.#pause, step);
    header.append(this.#frame, fold, close);
    // It can take the focus, so that no key pressed after a click in it is the game's.
    const element = (this.#element = make('section', { tabIndex: -1, ariaLabel: 'Inspector' }));
    element.append(header, this.#tabBar, this.#body, this.#notice);
    element.onkeydown = ({ key }) => {
      if (key === 'Escape') this.#overlay.picking = false;
    };
    mount('copra-inspector', container ?? document.documentElement, PANEL_STYLE, signal).append(
      element,
    );
    if (!container) floatOrDock(element, header, canvas, signal);

    session.onChange = (selectionIsNew) => {
      if (selectionIsNew) {
        this.#open('Nodes');
        this.#tree.reveal();
      }
      this.#refresh();
    };
    const timer = setInterval(() => {
      this.#overlay.hover();
      this.#refresh();
    }, REFRESH_INTERVAL);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#letterbox.fit(null);
      // A browser keeps the element that was last clicked, and through it the whole panel.
      this.#overlay.picking = false;
      this.#tree.prune();
      this.#node.prune();
    });
    // After the frame, so that the time is not counted as the game's.
    const follow = (): unknown => signal.aborted || this.#overlay.refresh();
    signal.addEventListener(
      'abort',
      director.on('afterDraw', () => queueMicrotask(follow)),
    );
    this.#open('Nodes');
    this.#refresh();
  }

  #command(label: string, title: string, task: () => unknown): HTMLButtonElement {
    return button(label, title, () => this.session.act(task));
  }

  #open(name: string): void {
    this.#element.classList.remove('folded');
    if (name === this.#tab) return;
    this.#tab = name;
    for (const tab of Array.from(this.#tabBar.children))
      tab.ariaSelected = `${tab.textContent === name}`;
    for (const [tab, parts] of Object.entries(this.#tabs))
      for (const { element } of parts) element.hidden = tab !== name;
  }

  #refresh(): void {
    const { director, transport, frames, notice } = this.session;
    if (transport.isPaused || document.hidden) frames.excuseGap();
    this.#tree.prune();
    this.#node.prune();
    // A playback has the recorded shape, and a paused game the one of its last frame.
    const isFixed = transport.mode === 'playing' || transport.isPaused;
    this.#letterbox.fit(isFixed ? director[internal.screen].frameSize : null);
    this.#overlay.refresh();
    if (!this.#element.matches('.folded')) for (const part of this.#tabs[this.#tab]) part.refresh();
    this.#pick.ariaPressed = `${this.#overlay.picking}`;
    this.#pause.ariaPressed = `${transport.isPaused}`;
    write(this.#frame, `frame ${count(director.getTotalFrames())}`);
    this.#frame.dataset.mode = transport.mode;
    write(this.#notice, notice);
  }
}
