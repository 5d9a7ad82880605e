/** Plain controls under an example's canvas. */
export class Panel {
  readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  heading(text: string): void {
    this.element.append(make('h2', { textContent: text }));
  }

  /** A line of text. Returns a function that changes it. */
  text(initial = ''): (text: string) => void {
    const line = make('p', { textContent: initial });
    this.element.append(line);
    return (text) => (line.textContent = text);
  }

  button(label: string, onclick: () => unknown): void {
    this.element.append(make('button', { textContent: label, onclick }));
  }

  slider(
    label: string,
    min: number,
    max: number,
    value: number,
    apply: (value: number) => unknown,
  ): void {
    const step = max - min > 20 ? '1' : '0.01';
    const input = make('input', { type: 'range', min: `${min}`, max: `${max}`, step });
    const output = make('output', { textContent: `${value}` });
    input.valueAsNumber = value;
    input.oninput = () => {
      output.textContent = input.value;
      apply(input.valueAsNumber);
    };
    this.#add(label, input, output);
  }

  toggle(label: string, checked: boolean, apply: (checked: boolean) => unknown): void {
    const input = make('input', { type: 'checkbox', checked });
    input.onchange = () => apply(input.checked);
    this.#add(label, input);
  }

  choice<T extends string>(
    label: string,
    options: readonly T[],
    apply: (option: T) => unknown,
  ): void {
    const select = make('select', {});
    select.append(...options.map((option) => new Option(option)));
    select.onchange = () => apply(options[select.selectedIndex]);
    this.#add(label, select);
  }

  #add(label: string, ...controls: HTMLElement[]): void {
    const row = make('label', {});
    row.append(make('span', { textContent: label }), ...controls);
    this.element.append(row);
  }
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}
