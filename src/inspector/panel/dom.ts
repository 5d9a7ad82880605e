/** Strings become text nodes, so nothing that a game names is ever read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (globalThis.Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function box(className: string, ...children: (globalThis.Node | string)[]): HTMLElement {
  return make('div', { className }, ...children);
}

export function button(label: string, title: string, onclick: () => unknown): HTMLButtonElement {
  return make('button', { type: 'button', title, onclick }, label);
}

/** Leaves equal text alone, which spares a layout and keeps a selection in it. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Gives an element exactly `count` children, keeping those it has. */
export function resize(parent: Element, count: number, makeChild: () => Element): HTMLElement[] {
  while (parent.childElementCount > count) parent.lastElementChild!.remove();
  while (parent.childElementCount < count) parent.append(makeChild());
  return Array.from(parent.children) as HTMLElement[];
}

/** With separators between thousands. */
export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A part of the panel. It is refreshed only while it is in sight. */
export interface Part {
  readonly element: HTMLElement;
  refresh(): void;
}

/** A row of large figures. Returns its element, and a function that fills it. */
export function figures(...labels: string[]): [HTMLElement, (...values: string[]) => void] {
  const cells = labels.map(() => make('b'));
  return [
    box('figures', ...labels.map((label, i) => make('div', {}, cells[i], label))),
    (...values) => values.forEach((value, i) => write(cells[i], value)),
  ];
}

/** Events that a page, and so a game, might listen for on its window. */
const INPUT_EVENTS =
  'keydown keypress keyup input change paste wheel click dblclick contextmenu pointerdown ' +
  'pointermove pointerup mousedown mousemove mouseup touchstart touchmove touchend';

/** Adds a shadow root to the page until `signal` aborts. Input inside it goes no further. */
export function mount(tag: string, parent: Element, css: string, signal: AbortSignal): ShadowRoot {
  const host = parent.appendChild(document.createElement(tag));
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  for (const type of INPUT_EVENTS.split(' '))
    root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  signal.addEventListener('abort', () => {
    host.remove();
    root.replaceChildren();
  });
  return root;
}
