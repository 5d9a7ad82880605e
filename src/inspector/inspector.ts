import { WebGLView } from '../browser/webgl-view.ts';
import type { Director } from '../director/director.ts';
import { Node, rowOf } from '../scene/node.ts';
import { show } from '../support/checks.ts';
import { Panel } from './panel/panel.ts';

export interface InspectorOptions {
  /** An element for the panel to fill. By default it floats at the right of the page. */
  container?: Element;
  /**
   * Builds the game and runs its first scene, on a director that has none. Recording and playing
   * back need it, as both go from the start.
   */
  startGame?: (director: Director) => unknown;
}

const opened = /* @__PURE__ */ new WeakMap<Director, Inspector>();

/** Opens a panel on a running game. A director has one at most: while it is open, this returns it. */
export function inspect(director: Director, options: InspectorOptions = {}): Inspector {
  const view = director?.getView?.();
  if (!(view instanceof WebGLView))
    throw new TypeError('inspect: expected a director with a WebGLView. A destroyed one has none.');
  if (options.container !== undefined && !(options.container instanceof Element))
    throw new TypeError(
      `inspect: the container must be an element, got ${show(options.container)}.`,
    );
  if (!opened.get(director)?.isOpen())
    opened.set(director, new Inspector(new Panel(director, view.canvas, options)));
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
