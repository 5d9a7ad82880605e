import type { Director } from '../director/director.ts';
import { canvasOf } from './canvas.ts';
import { dockBelow } from './panel/dock.ts';
import { button, make, mount, write } from './panel/dom.ts';
import { CONTROLS_STYLE } from './panel/style.ts';

/** A value to start from, or a function that the control asks after every frame and so follows. */
export type ControlValue<T> = T | (() => T);

/**
 * Sliders and switches for tuning a running game, in a strip along the bottom of the window. The
 * canvas is kept clear of it, and gets the keys back after a control is clicked or touched.
 *
 *     const panel = new ControlPanel(director);
 *     panel.slider('Zoom', 0.5, 4, 1, (zoom) => camera.setZoom(zoom));
 */
export class ControlPanel {
  readonly #element = make('section', { ariaLabel: 'Controls' });
  readonly #life = new AbortController();
  readonly #director: Director;

  /** The panel closes when the director is destroyed. */
  constructor(director: Director) {
    const canvas = canvasOf('ControlPanel', director);
    const { signal } = this.#life;
    this.#director = director;
    mount('copra-controls', document.documentElement, CONTROLS_STYLE, signal).append(this.#element);
    signal.addEventListener('abort', dockBelow(canvas, this.#element));
    signal.addEventListener(
      'abort',
      director.on('destroy', () => this.close()),
    );
    returnKeys(this.#element, canvas);
  }

  button(label: string, onClick: () => unknown): void {
    this.#element.append(button(label, '', () => void onClick()));
  }

  /** @param step By default 1 where the range spans more than 20, and otherwise 0.01. */
  slider(
    label: string,
    min: number,
    max: number,
    value: ControlValue<number>,
    onChange: (value: number) => unknown,
    step = max - min > 20 ? 1 : 0.01,
  ): void {
    const input = make('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}` });
    const figure = make('span', { className: 'figure', ariaHidden: 'true' });
    const show = (shown: number): void => {
      input.value = `${shown}`;
      write(figure, `${Number(shown.toFixed(2))}`);
    };
    input.oninput = () => {
      show(input.valueAsNumber);
      onChange(input.valueAsNumber);
    };
    this.#follow(value, show);
    this.add(label, input, figure);
  }

  toggle(label: string, value: ControlValue<boolean>, onChange: (on: boolean) => unknown): void {
    const input = make('input', { type: 'checkbox', onchange: () => onChange(input.checked) });
    this.#follow(value, (on) => (input.checked = on));
    this.add(label, input);
  }

  /** A list to choose from. It starts at the first option. */
  choice<T extends string>(
    label: string,
    options: readonly T[],
    onChange: (option: T) => unknown,
  ): void {
    const select = make('select', {}, ...options.map((option) => new Option(option)));
    select.onchange = () => onChange(options[select.selectedIndex]);
    this.add(label, select);
  }

  /** A line across the panel, hidden while it is empty. */
  text(text: ControlValue<string>): void {
    const line = this.#element.appendChild(make('p'));
    this.#follow(text, (shown) => write(line, shown));
  }

  /** Adds a control of your own, such as an `<input type="color">`. */
  add(label: string, ...elements: HTMLElement[]): void {
    this.#element.append(make('label', {}, make('span', {}, label), ...elements));
  }

  /** Takes the panel out of the page, and gives the canvas its room back. */
  close(): void {
    this.#life.abort();
  }

  #follow<T>(value: ControlValue<T>, show: (value: T) => unknown): void {
    if (!(value instanceof Function)) return void show(value);
    let shown = value();
    show(shown);
    const { signal } = this.#life;
    if (signal.aborted) return;
    const refresh = (): void => {
      const former = shown;
      if ((shown = value()) !== former) show(shown);
    };
    signal.addEventListener('abort', this.#director.on('afterDraw', refresh));
  }
}

/** A control that was reached by Tab keeps the keys. One that a pointer has used gives them back. */
function returnKeys(panel: HTMLElement, canvas: HTMLCanvasElement): void {
  let byPointer = false;
  const giveBack = (): void => {
    if (byPointer) canvas.focus({ preventScroll: true });
    byPointer = false;
  };
  panel.onpointerdown = () => (byPointer = true);
  panel.onclick = ({ target }) => {
    if ((target as Element).matches('section, p, button, [type=range], [type=checkbox]'))
      giveBack();
  };
  panel.onchange = giveBack;
  // A list that is closed with no choice sends nothing, so the next key is handed on.
  panel.onkeydown = (event) => {
    if (event.key === 'Tab') byPointer = false;
    if (!byPointer || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    giveBack();
    canvas.dispatchEvent(new KeyboardEvent('keydown', event));
  };
}
