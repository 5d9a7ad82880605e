import { clamp } from '../../math/scalar.ts';
import { box, make, resize, write } from './dom.ts';

/** CSS pixels. */
export const LINE_HEIGHT = 22;
/** CSS pixels. Browsers cut an element off at about twice this, so a longer list scrolls faster. */
const TALLEST = 8e6;

/** Any number of lines, with elements only for those in sight. Each has one span for each cell. */
export class LongList {
  readonly element: HTMLElement;
  readonly #lines = box('lines');
  readonly #track = box('track', this.#lines);
  readonly #cells: readonly string[];
  #length = 0;

  /** @param cells Their class names. */
  constructor(cells: readonly string[], onscroll: () => void) {
    this.#cells = cells;
    this.element = make('div', { className: 'list', tabIndex: 0, onscroll }, this.#track);
  }

  /** How many whole lines are in sight. */
  get page(): number {
    return Math.floor(this.element.clientHeight / LINE_HEIGHT);
  }

  setLength(length: number): void {
    this.#length = length;
    this.#track.style.height = `${Math.min(length * LINE_HEIGHT, TALLEST)}px`;
  }

  /** Scrolls no further than it takes to show a line. */
  scrollTo(line: number): void {
    const top = line * LINE_HEIGHT;
    const highest = top + LINE_HEIGHT - this.element.clientHeight;
    const offset = this.#offset;
    // A line that is far away comes to the middle, so that its neighbours are seen.
    const isFar = offset < highest - LINE_HEIGHT || offset > top + LINE_HEIGHT;
    const wanted = isFar ? (top + highest) / 2 : clamp(offset, highest, top);
    this.element.scrollTop = wanted / this.#gearing;
  }

  /**
   * @param read Gives the text of each cell for the lines in sight.
   * @returns Their elements.
   */
  show(read: (first: number, count: number) => (readonly string[])[]): HTMLElement[] {
    const offset = this.#offset;
    const first = Math.floor(offset / LINE_HEIGHT);
    const texts = read(first, Math.max(0, Math.min(this.page + 2, this.#length - first)));
    const top = this.element.scrollTop - (offset % LINE_HEIGHT);
    this.#lines.style.translate = `0 ${top}px`;
    const lines = resize(this.#lines, texts.length, () =>
      box('line', ...this.#cells.map((className) => make('span', { className }))),
    );
    lines.forEach((line, i) => texts[i].forEach((text, cell) => write(line.children[cell], text)));
    return lines;
  }

  /** Pixels of lines for each pixel of scrolling. */
  get #gearing(): number {
    const { clientHeight } = this.element;
    return Math.max(1, (this.#length * LINE_HEIGHT - clientHeight) / (TALLEST - clientHeight));
  }

  get #offset(): number {
    return Math.max(0, this.element.scrollTop) * this.#gearing;
  }
}
