import { Rect } from '../../math/rect.ts';
import type { Row } from '../../scene/row.ts';
import { boxOf } from '../geometry.ts';
import { classOf } from '../outline.ts';
import { type Field, fieldsOf, round } from '../properties.ts';
import type { Session } from '../session.ts';
import { type Entry, workOf } from '../work.ts';
import { box, make, type Part, resize, write } from './dom.ts';

/** The selected node: a form of its properties, where it is, and what it is doing. */
export class NodeView implements Part {
  readonly element = make('div', { className: 'details', tabIndex: -1 });
  readonly #session: Session;
  readonly #facts = box('facts');
  #row: Row | null | undefined;
  #controls: Part[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  refresh(): void {
    const row = this.#session.selected;
    if (row !== this.#row) this.#build(row);
    if (!row) return;
    for (const control of this.#controls) control.refresh();

    const lines = Object.entries({ ...workOf(row), 'In the world': placeOf(row) }).flatMap(
      ([heading, entries]) => (entries.length > 0 ? [[heading], ...entries] : []),
    );
    resize(this.#facts, lines.length, () => box('', make('span'), make('span'))).forEach(
      (element, i) => {
        element.className = lines[i].length === 1 ? 'heading' : 'fact';
        write(element.children[0], lines[i][0]);
        write(element.children[1], lines[i][1] ?? '');
      },
    );
  }

  /** Lets go of a node that is no longer selected, while the form is out of sight. */
  prune(): void {
    if (this.#row && this.#row !== this.#session.selected) this.#build(null);
  }

  #build(row: Row | null): void {
    this.#row = row;
    this.#controls = [];
    // Leaving a box makes its edit, on the old node. The focus stays, or typing would reach the game.
    if (this.element.matches(':focus-within')) this.element.focus();
    if (!row)
      return this.element.replaceChildren(
        make('p', {}, 'Select a node, or pick one on the canvas.'),
      );
    const form = box('form');
    for (const [label, fields] of Object.entries(fieldsOf(row.node))) {
      const controls = fields.map((field) => controlFor(field, this.#session));
      this.#controls.push(...controls);
      form.append(make('span', {}, label), ...controls.map(({ element }) => element));
    }
    this.element.replaceChildren(box('heading', classOf(row.node)), form, this.#facts);
  }
}

function placeOf(row: Row): Entry[] {
  const { node } = row;
  const { x, y } = node.convertToWorldSpace(node.getAnchorPointInPoints());
  const bounds = node.getNodeToWorldTransform().transformRect(boxOf(row) ?? Rect.ZERO);
  const pair = (a: number, b: number, joint = ', '): string => round(a) + joint + round(b);
  return [
    ['anchor', pair(x, y)],
    ['bounds', `${pair(bounds.width, bounds.height, ' × ')} at ${pair(bounds.x, bounds.y)}`],
  ];
}

/** It follows the node, but for while it has the focus: a moving value could not be typed over. */
function controlFor(field: Field, session: Session): Part {
  const { kind, name, step } = field;
  const type = kind === 'number' ? 'text' : kind;
  const input = kind === 'lines' ? make('textarea', { rows: 2 }) : make('input', { type });
  const tick = kind === 'checkbox' ? (input as HTMLInputElement) : null;
  const element: HTMLElement = Object.assign(input, {
    ariaLabel: name,
    title: name,
    spellcheck: false,
  });
  let typed = false;

  function read(): void {
    const value = field.get();
    if (tick) tick.checked = value === 'true';
    else if (input.value !== value) input.value = value;
  }

  function enter(value: string): void {
    typed = false;
    session.edit(() => field.set(value));
    read();
  }

  element.oninput = () => {
    if (tick || kind === 'color') enter(tick ? String(tick.checked) : input.value);
    else typed = true;
  };
  element.onblur = () => {
    if (typed) enter(input.value);
  };
  element.onkeydown = (event) => {
    const { key, shiftKey, isComposing } = event;
    if (isComposing || tick || kind === 'color') return;
    if (key === 'Escape') {
      typed = false;
      read();
    } else if (key === 'Enter' && !shiftKey) {
      event.preventDefault();
      if (typed) enter(input.value);
    } else if (step && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault();
      const change = (key === 'ArrowUp' ? step : -step) * (shiftKey ? 10 : 1);
      enter(round(Number(typed ? input.value : field.get()) + change));
    }
  };
  return { element, refresh: () => (tick || !element.matches(':focus')) && read() };
}
