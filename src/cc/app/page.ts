/** The elements that the old engine put in the page, which games' own styles and scripts expect. */
import type * as copra from '../../index.ts';

export interface Page {
  readonly canvas: HTMLCanvasElement;
  /** Wraps the canvas, and is padded to centre it. */
  readonly container: HTMLElement;
  /** What the game fits into. */
  readonly frame: HTMLElement;
  /** The size that the canvas had in the markup. */
  readonly initialSize: copra.SizeLike;
  readonly isCentred: boolean;
}

const MARGINS = (['margin', 'padding'] as const).flatMap((box) =>
  (['Top', 'Right', 'Bottom', 'Left'] as const).map((side) => `${box}${side}` as const),
);

/** What some versions did, and their games' pages count on. */
export interface Manners {
  /** Of the body. */
  readonly clearsMargins: boolean;
  /** A canvas that is narrower than its frame is in the middle. */
  readonly isCentred: boolean;
  /** The page shows where the game draws nothing. */
  readonly showsThrough: boolean;
}

export function preparePage(id: string, { clearsMargins, isCentred, showsThrough }: Manners): Page {
  const element = document.getElementById(id) ?? document.querySelector<HTMLElement>(id);
  if (!element) throw new Error(`cc.game.run: the page has no element with the id "${id}".`);
  const isCanvas = element instanceof HTMLCanvasElement;
  const canvas = isCanvas ? element : document.createElement('canvas');
  const container = document.createElement('div');
  container.id = 'Cocos2dGameContainer';
  if (isCanvas) {
    element.before(container);
  } else {
    canvas.width = element.clientWidth || canvas.width;
    canvas.height = element.clientHeight || canvas.height;
    element.append(container);
  }
  container.append(canvas);
  container.style.position = 'relative';
  canvas.classList.add('gameCanvas');
  // copra would make it a block, and old pages were laid out around an inline canvas.
  if (getComputedStyle(canvas).display === 'inline') canvas.style.display = 'inline';
  // The black is the element's and not the clear colour, since games change this to show the page.
  if (!showsThrough) canvas.style.backgroundColor = 'black';
  const parent = container.parentElement!;
  const frame = parent === document.body ? document.documentElement : parent;
  if (clearsMargins) for (const side of MARGINS) document.body.style[side] ||= '0';
  canvas.addEventListener('mousedown', () => {
    // Unlike copra's own, this focus scrolls the game into view, if the page has something above it.
    canvas.blur();
    canvas.focus();
  });
  // copra lets keys scroll the page while a game has no use for them. Old pages are taller than the window.
  canvas.addEventListener('keydown', (event) => {
    if (!event.altKey && /^(Space|Arrow|Page|Home|End)/.test(event.code)) event.preventDefault();
  });
  const initialSize = { width: canvas.width, height: canvas.height };
  return { canvas, container, frame, initialSize, isCentred };
}

/** In CSS pixels. A parent that has no size of its own has the size that the canvas had. */
export function measureFrame({ frame, container, initialSize }: Page): copra.SizeLike {
  if (frame === document.documentElement) return { width: innerWidth, height: innerHeight };
  // Otherwise the game's present size would hold the frame open.
  container.style.display = 'none';
  const { clientWidth, clientHeight } = frame;
  container.style.display = '';
  return { width: clientWidth || initialSize.width, height: clientHeight || initialSize.height };
}

/**
 * Sizes the canvas, and centres it in the frame.
 * @param isTurned Shows the game a quarter turn clockwise, for a phone that is held the other way.
 */
export function layOut(
  { canvas, container, isCentred }: Page,
  size: copra.SizeLike,
  frameSize: copra.SizeLike,
  isTurned: boolean,
): void {
  const box = { width: `${size.width}px`, height: `${size.height}px` };
  const [x, y] = [frameSize.width - size.width, frameSize.height - size.height];
  Object.assign(canvas.style, box);
  Object.assign(container.style, box, {
    boxSizing: 'content-box',
    margin: isCentred && !isTurned ? '0 auto' : '0',
    padding: `${Math.max(y, 0) / 2}px ${Math.max(x, 0) / 2}px`,
    transformOrigin: '0 0',
    transform: isTurned ? 'rotate(90deg) translateY(-100%)' : '',
  });
}

/** Keeps a phone from zooming the page. */
export function fixViewport(): void {
  const meta =
    document.querySelector<HTMLMetaElement>('meta[name=viewport]') ??
    document.head.appendChild(Object.assign(document.createElement('meta'), { name: 'viewport' }));
  meta.content = 'width=device-width, initial-scale=1, maximum-scale=1, user-scalable=no';
}
