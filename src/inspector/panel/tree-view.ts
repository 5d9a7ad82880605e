import { clamp } from '../../math/scalar.ts';
import type { Row } from '../../scene/row.ts';
import { classOf, findNext, type Line, Outline } from '../outline.ts';
import type { Session } from '../session.ts';
import { box, count, make, type Part } from './dom.ts';
import { LongList } from './long-list.ts';

/** Levels. Deeper lines shift the whole view left, and then stop being indented. */
const MOST_INDENT = 12;
const LONGEST_NAME = 200;

/** The running scene as a tree, with a box to find a node in it. */
export class TreeView implements Part {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #outline = new Outline();
  readonly #list = new LongList(['twist', 'class', 'name', 'dim end'], () => this.refresh());
  #lines: Line[] = [];
  #elements: HTMLElement[] = [];

  constructor(session: Session) {
    this.#session = session;
    const search = make('input', {
      type: 'search',
      placeholder: 'Find by name or class, then Enter',
      ariaLabel: 'Find a node',
      onkeydown: ({ key, isComposing }) => {
        if (key === 'Enter' && !isComposing) session.act(() => this.#find(search.value));
      },
    });
    const list = Object.assign(this.#list.element, { role: 'tree', ariaLabel: 'Nodes' });
    // On the press: by the release, a busy scene may have put another node on that line.
    list.onpointerdown = (event) => this.#press(event.target as Element);
    list.onkeydown = (event) => {
      if (this.#key(event.key)) event.preventDefault();
    };
    this.element = box('tree', search, list);
  }

  /** Opens the way to the selected node, and scrolls to it. */
  reveal(): void {
    const { root, selected } = this.#session;
    this.#outline.measure(root);
    const line = selected ? this.#outline.reveal(selected) : -1;
    this.#list.setLength(this.#outline.measure(root));
    if (line >= 0) this.#list.scrollTo(line);
  }

  refresh(): void {
    const { root, selected } = this.#session;
    this.#list.setLength(this.#outline.measure(root));
    this.#elements = this.#list.show((first, length) =>
      (this.#lines = this.#outline.read(first, length)).map(cellsOf),
    );
    const depths = this.#lines.map(({ depth }) => depth);
    const shift = clamp(Math.max(...depths) - MOST_INDENT, 0, Math.min(...depths));
    this.#lines.forEach(({ row, depth, isOpen }, i) => {
      const element = Object.assign(this.#elements[i], {
        id: `line-${i}`,
        role: 'treeitem',
        ariaLevel: `${depth + 1}`,
        ariaSelected: `${row === selected}`,
        ariaExpanded: row.children?.count ? `${isOpen}` : null,
      });
      element.classList.toggle('faded', row.isHidden);
      element.style.setProperty('--depth', `${Math.min(depth - shift, MOST_INDENT)}`);
    });
    const active = this.#lines.findIndex(({ row }) => row === selected);
    this.#list.element.setAttribute('aria-activedescendant', this.#elements[active]?.id ?? '');
  }

  /** Lets go of nodes that have left, while the tree is out of sight. */
  prune(): void {
    this.#outline.measure(this.#session.root);
    this.#lines = [];
  }

  #find(text: string): void {
    const { root, selected } = this.#session;
    const found = root && findNext(root, text.trim(), selected);
    if (found) this.#session.select(found);
    else this.#session.notice = `No node's name or class holds "${text}".`;
  }

  #press(target: Element): void {
    const line = this.#lines[this.#elements.findIndex((element) => element.contains(target))];
    if (!line) return;
    if (!target.matches('.twist') || !line.row.children?.count)
      return this.#session.select(line.row);
    this.#outline.setOpen(line.row, !line.isOpen);
    this.refresh();
  }

  /** @returns Whether the key is one of the tree's. */
  #key(key: string): boolean {
    const { root, selected } = this.#session;
    const outline = this.#outline;
    const { page } = this.#list;
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      ArrowLeft: 0,
      ArrowRight: 0,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    if (!root || !(key in moves)) return false;
    outline.measure(root);
    const from = selected ? outline.reveal(selected) : -1;
    const [line] = outline.read(clamp(from + moves[key], 0, outline.measure(root) - 1), 1);
    let next: Row = line.row;
    if (key === 'ArrowRight' && next.children?.count) outline.setOpen(next, true);
    else if (key === 'ArrowLeft' && line.isOpen) outline.setOpen(next, false);
    else if (key === 'ArrowLeft') next = next.parent ?? next;
    this.#session.select(next);
    return true;
  }
}

function cellsOf({ row: { node, name, tag, children }, isOpen }: Line): string[] {
  const size = children?.count ?? 0;
  return [
    size === 0 ? '' : isOpen ? '▾' : '▸',
    classOf(node),
    name ? String(name).slice(0, LONGEST_NAME) : tag === -1 ? '' : `#${tag}`,
    size === 0 ? '' : count(size),
  ];
}
