import type { Director } from '../director/director.ts';
import { Node, rowOf } from '../scene/node.ts';
import { show } from '../support/checks.ts';
import { canvasOf } from './canvas.ts';
import { Panel } from './panel/panel.ts';

export interface InspectorOptions {
  /** An element for the panel to fill. By default it floats, or in a narrow window lies below the canvas. */
  container?: Element;
  /**
   * Builds the game and runs its first scene, on a director that has none. Recording and playing
   * back need it, as both go from the start.
   */
  startGame?: (director: Director) => unknown;
}

const opened = /* @__PURE__ */ new WeakMap<Director, Inspector>();

/**
 * Opens a panel on a running game. A director has one at most: while it is open, this returns it.
 *
 * The director must have a `WebGLView`. The inspector adds no node or listener, sorts no children
 * and draws no random numbers. Each frame costs it two readings of the clock and an outline, the tab
 * in sight is refreshed eight times a second, and only picking and searching walk the whole tree.
 *
 * Picking goes by boxes, and a node that shows something wins over an empty layer. A drawing or a
 * mesh without a size has the box of what it draws. Anything else without a size, such as an
 * emitter, is picked within 16 points of its origin.
 *
 * Pause does not stop a game that calls `mainLoop` itself. Record, Play and Load end a pause, resume
 * the director and set its time scale to 1. The panel keeps one recording, and refuses a damaged
 * file before it touches the game.
 */
export function inspect(director: Director, options: InspectorOptions = {}): Inspector {
  const canvas = canvasOf('inspect', director);
  if (options.container !== undefined && !(options.container instanceof Element))
    throw new TypeError(
      `inspect: the container must be an element, got ${show(options.container)}.`,
    );
  if (!opened.get(director)?.isOpen())
    opened.set(director, new Inspector(new Panel(director, canvas, options)));
  return opened.get(director)!;
}

/** What `inspect` returns. Once it is closed it holds nothing, and its methods do nothing. */
export class Inspector {
  #panel: Panel | null;

  /** @internal */
  constructor(panel: Panel) {
    this.#panel = panel;
    panel.session.signal.addEventListener('abort', () => (this.#panel = null));
  }

  /** Shows a node of the running scene in the tree, and outlines it. Null selects none. */
  select(node: Node | null): void {
    if (node !== null && !(node instanceof Node))
      throw new TypeError(`select: expected a Node or null, got ${show(node)}.`);
    this.#panel?.session.select(node && rowOf(node));
  }

  /** Null again once the node has left the stage. */
  getSelected(): Node | null {
    return this.#panel?.session.selected?.node ?? null;
  }

  /** Withholds frames. The game cannot tell: `director.isPaused()` stays as it is. */
  pause(): void {
    this.#panel?.session.transport.setPaused(true);
  }

  resume(): void {
    this.#panel?.session.transport.setPaused(false);
  }

  /** Pauses, and runs one frame. */
  step(): void {
    this.#panel?.session.transport.step();
  }

  isOpen(): boolean {
    return this.#panel !== null;
  }

  /** Takes the panel out of the page, and lets a paused game go on. Destroying the director does too. */
  close(): void {
    this.#panel?.session.close();
  }
}
