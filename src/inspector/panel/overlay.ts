import type { Point } from '../../math/vec2.ts';
import type { Row } from '../../scene/row.ts';
import * as internal from '../../support/internal.ts';
import { contentBoxOf } from '../canvas.ts';
import { pickAt, traceOf } from '../geometry.ts';
import { classOf } from '../outline.ts';
import type { Session } from '../session.ts';
import { box, mount, write } from './dom.ts';
import { OVERLAY_STYLE } from './style.ts';

const SVG = 'http://www.w3.org/2000/svg';

/**
 * Lies over the canvas and outlines a node, so that nothing is added to the scene. While a node is
 * being picked it takes the pointer, which therefore never reaches the game.
 */
export class Overlay {
  readonly #session: Session;
  readonly #canvas: HTMLCanvasElement;
  readonly #svg = document.createElementNS(SVG, 'svg');
  readonly #outline = this.#svg.appendChild(document.createElementNS(SVG, 'polygon'));
  readonly #anchor = this.#svg.appendChild(document.createElementNS(SVG, 'circle'));
  readonly #label = box('label');
  readonly #element = box('overlay', this.#svg, this.#label);
  #picking = false;
  #hovered: Row | null = null;
  /** Where the pointer has moved to since `hovered` was found. */
  #pointer: MouseEvent | null = null;

  constructor(session: Session, canvas: HTMLCanvasElement) {
    this.#session = session;
    this.#canvas = canvas;
    const element = this.#element;
    mount('copra-overlay', document.documentElement, OVERLAY_STYLE, session.signal).append(element);
    this.#anchor.setAttribute('r', '4');
    element.onpointermove = (event) => (this.#pointer = event);
    element.onpointerleave = () => (this.#pointer = this.#hovered = null);
    // The focus stays in the panel, and so do the keys.
    element.onmousedown = (event) => event.preventDefault();
    element.onclick = (event) => {
      this.picking = false;
      session.act(() => session.select(this.#pick(event)));
    };
  }

  get picking(): boolean {
    return this.#picking;
  }

  set picking(picking: boolean) {
    this.#picking = this.#element.classList.toggle('picking', picking);
    this.#pointer = this.#hovered = null;
  }

  /** Finds what the pointer is over. It walks the tree, so it is done at the panel's pace. */
  hover(): void {
    if (this.#pointer) this.#hovered = this.#pick(this.#pointer);
    this.#pointer = null;
  }

  refresh(): void {
    const { selected, director } = this.#session;
    if (!this.#hovered?.stage) this.#hovered = null;
    const row = this.#hovered ?? selected;
    const element = this.#element;
    element.hidden = !row && !this.#picking;
    if (element.hidden) return;

    const { left, top, width, height } = contentBoxOf(this.#canvas);
    const place = {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    };
    Object.assign(element.style, place);
    const { frameSize } = director[internal.screen];
    const trace = row && traceOf(row, director[internal.screen]);
    const points = (trace ? [trace.anchor, ...trace.corners] : []).map(({ x, y }) => ({
      x: (x * width) / frameSize.width,
      y: (y * height) / frameSize.height,
    }));
    const isSeen = points.length > 0 && points.every(({ x, y }) => Number.isFinite(x + y));
    element.classList.toggle('empty', !isSeen);
    if (!isSeen) return;
    const [anchor, ...corners] = points;
    this.#outline.setAttribute('points', corners.map(({ x, y }) => `${x},${y}`).join(' '));
    this.#anchor.setAttribute('cx', `${anchor.x}`);
    this.#anchor.setAttribute('cy', `${anchor.y}`);
    write(this.#label, `${classOf(row!.node)} ${row!.name}`);
    const least = (axis: keyof Point): number => Math.min(...points.map((point) => point[axis]));
    // The percentages are of the label's own size, so it stays inside the canvas.
    const x = `clamp(0px, ${least('x')}px, ${width}px - 100%)`;
    this.#label.style.translate = `${x} clamp(0px, ${least('y') - 4}px - 100%, ${height}px - 100%)`;
  }

  #pick({ clientX, clientY }: MouseEvent): Row | null {
    const { root, director } = this.#session;
    const { left, top, width, height } = contentBoxOf(this.#canvas);
    const { frameSize } = director[internal.screen];
    const location = director.convertToGL({
      x: ((clientX - left) / width) * frameSize.width,
      y: ((clientY - top) / height) * frameSize.height,
    });
    return root && director.getVisibleRect().containsPoint(location)
      ? pickAt(root, location)
      : null;
  }
}
