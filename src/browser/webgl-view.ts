import type { Director } from '../director/director.ts';
import type { ResolutionPolicy, Screen } from '../director/screen.ts';
import type { View } from '../director/view.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import type { Pixels } from '../graphics/texture.ts';
import { Rect } from '../math/rect.ts';
import { createContext2D } from '../platform/adapter.ts';
import * as internal from '../support/internal.ts';
import { Painter } from '../webgl/painter.ts';
import type { CanvasAdapter, CanvasSize } from './canvas-adapter.ts';
import { clientOf, pollGamepads } from './director-client.ts';
import { FrameLoop } from './frame-loop.ts';
import { PageAdapter } from './page/page-adapter.ts';

/** What a view needs of a canvas. An element and an `OffscreenCanvas` both have it. */
export interface ViewCanvas extends Partial<Pick<EventTarget, 'addEventListener'>> {
  width: number;
  height: number;
  getContext(kind: 'webgl2', attributes?: WebGLContextAttributes): unknown;
}

export interface WebGLViewOptions {
  /** In place of the director's. */
  resolutionPolicy?: ResolutionPolicy;
  /** Gives hard edges to textures whose filter is not set, and keeps all nodes on whole pixels. */
  pixelArt?: boolean;
  /** The most device pixels for each CSS pixel. Lower it to trade sharpness for fill rate. */
  maxPixelRatio?: number;
  /** Lets the page show through where the clear colour is not opaque. */
  transparent?: boolean;
  /** Multisamples the edges of quads and clips. */
  antialias?: boolean;
  /** Keeps the picture readable after the frame, for `canvas.toDataURL()`. */
  preserveDrawingBuffer?: boolean;
  /** Gives the canvas's size and input. Without one, a canvas that is no element has no input. */
  adapter?: CanvasAdapter;
}

const NO_ADAPTER: CanvasAdapter = { attach() {}, getSize: () => null };

/**
 * Shows a director on a canvas, which it sizes to its container and to the device's pixels. Where
 * the container has no height, the canvas takes the design's shape. A canvas outside a document
 * keeps its pixel size. Input is right however the page pads, zooms or transforms it.
 */
export class WebGLView<Canvas extends ViewCanvas = HTMLCanvasElement> implements View {
  readonly canvas: Canvas;
  readonly #gl: WebGL2RenderingContext;
  readonly #options: WebGLViewOptions;
  readonly #adapter: CanvasAdapter;
  readonly #listening = new AbortController();
  readonly #loop: FrameLoop;
  #director: Director | null = null;
  /** As the director was last told. */
  #size: CanvasSize | null = null;
  /** Null until the first frame of each context. */
  #painter: Painter | null = null;
  #screen: Screen | null = null;
  #viewport = Rect.ZERO;
  #isShared = false;

  constructor(canvas: Canvas, options: WebGLViewOptions = {}) {
    if (typeof canvas?.getContext !== 'function')
      throw new TypeError('WebGLView: expected a canvas.');
    const { transparent = false, antialias = false, preserveDrawingBuffer } = options;
    const gl = canvas.getContext('webgl2', {
      alpha: transparent,
      antialias,
      preserveDrawingBuffer,
      depth: false,
      stencil: true,
    });
    if (!gl) {
      throw new Error(
        'WebGLView: no WebGL2 here. Use a browser with it switched on, and a canvas with no other context.',
      );
    }
    this.canvas = canvas;
    this.#gl = gl as WebGL2RenderingContext;
    this.#options = options;
    this.#adapter = options.adapter ?? (isElement(canvas) ? new PageAdapter(canvas) : NO_ADAPTER);
    this.#loop = new FrameLoop((dt) => this.#director?.mainLoop(dt), this.#adapter);
    canvas.addEventListener?.('webglcontextlost', this.#onContextLost, {
      signal: this.#listening.signal,
    });
  }

  /** The context. Once a game has read this, every frame sets GL's state anew, which costs a little. */
  get gl(): WebGL2RenderingContext {
    this.#isShared = true;
    return this.#gl;
  }

  attach(director: Director): void {
    const { signal } = this.#listening;
    if (this.#director || signal.aborted)
      throw new Error('This WebGLView has had a director. Make a new view.');
    const { resolutionPolicy: policy, pixelArt = false } = this.#options;
    if (policy) director[internal.changeScreen]({ policy });
    director[internal.drawList].grid.snapsAll = pixelArt;
    this.#director = director;
    this.#adapter.attach(
      clientOf(director, pixelArt, () => this.#loop.resetClock()),
      signal,
    );
    this.beginFrame();
    director.input[internal.flush]();
  }

  setAnimating(animating: boolean, interval?: number): void {
    this.#loop.setRunning(animating, interval);
  }

  beginFrame(): void {
    const { canvas } = this;
    this.#adapter.beginFrame?.();
    pollGamepads(this.#director!, this.#adapter);
    const shown = this.#adapter.getSize();
    const { width, height } = shown ?? canvas;
    const { maxPixelRatio = Infinity } = this.#options;
    const pixelRatio = shown ? Math.min(shown.pixelRatio, maxPixelRatio) : 1;
    // A collapsed canvas shows nothing, and the game keeps the size it had.
    if (width === 0 || height === 0) return;
    const last = this.#size;
    if (width === last?.width && height === last.height && pixelRatio === last.pixelRatio) return;
    this.#size = { width, height, pixelRatio };
    this.#director!.input.send({ type: 'resize', ...this.#size });
    // The buffer has changed, even if a playback keeps the screen as it is.
    this.#screen = null;
    if (!shown) return;
    canvas.width = Math.max(1, Math.round(width * pixelRatio));
    canvas.height = Math.max(1, Math.round(height * pixelRatio));
  }

  present(list: DrawList): number {
    const painter = this.getPainter();
    if (!painter) return 0;
    const { [internal.screen]: screen } = this.#director!;
    if (screen !== this.#screen) this.#viewport = viewportOf((this.#screen = screen), this.#gl);
    painter.isShared ||= this.#isShared;
    return painter.paint(list, this.#viewport);
  }

  getPainter(): Painter | null {
    if (this.#gl.isContextLost() || !this.#director) return null;
    return (this.#painter ??= new Painter(this.#gl, this.#options.pixelArt ? 'nearest' : 'linear'));
  }

  capture(): Pixels {
    // Without the bars around the scene.
    const gl = this.#gl;
    const { x, y, width, height } = this.#viewport;
    const across = Math.min(width, gl.drawingBufferWidth);
    const down = Math.min(height, gl.drawingBufferHeight);
    const context = createContext2D(across, down)!;
    const top = gl.drawingBufferHeight - y - height;
    context.drawImage(gl.canvas, Math.min(-x, 0), Math.min(-top, 0));
    return context.getImageData(0, 0, across, down);
  }

  destroy(): void {
    this.#loop.setRunning(false);
    this.#listening.abort();
    this.#painter?.destroy();
    this.#painter = this.#director = null;
  }

  readonly #onContextLost = (event: Event): void => {
    // This asks the browser to restore it. Everything is uploaded again from its source.
    event.preventDefault();
    this.#painter = this.#screen = null;
  };
}

function isElement(canvas: ViewCanvas): canvas is HTMLCanvasElement {
  return 'getRootNode' in canvas;
}

/** In pixels of the drawing buffer, y up. The browser may have made it smaller than was asked. */
function viewportOf({ viewport, frameSize }: Screen, gl: WebGL2RenderingContext): Rect {
  const across = (length: number): number =>
    Math.round((length / frameSize.width) * gl.drawingBufferWidth);
  const up = (length: number): number =>
    Math.round((length / frameSize.height) * gl.drawingBufferHeight);
  const { x, y, width, height } = viewport;
  return new Rect(across(x), up(frameSize.height - y - height), across(width), up(height));
}
