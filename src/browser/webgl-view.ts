import type { Director } from '../director/director.ts';
import type { ResolutionPolicy, Screen } from '../director/screen.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import type { Pixels } from '../graphics/texture.ts';
import { Rect } from '../math/rect.ts';
import type { View } from '../platform/view.ts';
import { Painter } from '../webgl/painter.ts';
import { CanvasSize } from './canvas-size.ts';
import { FrameLoop } from './frame-loop.ts';
import { pollGamepads } from './gamepads.ts';
import { listenToKeys } from './keys.ts';
import { listenToPage } from './page.ts';
import { listenToPointers } from './pointers.ts';

export interface WebGLViewOptions {
  /** In place of the director's. */
  resolutionPolicy?: ResolutionPolicy;
  /** The most device pixels for each CSS pixel. Lower it to trade sharpness for fill rate. */
  maxPixelRatio?: number;
  /** Lets the page show through where the clear colour is not opaque. */
  transparent?: boolean;
  /** Multisamples the edges of quads and clips. */
  antialias?: boolean;
  /** Keeps the picture readable after the frame, for `canvas.toDataURL()`. */
  preserveDrawingBuffer?: boolean;
}

/** Shows a director on a canvas, which it sizes to its container and to the device's pixels. */
export class WebGLView implements View {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  readonly #options: WebGLViewOptions;
  readonly #listening = new AbortController();
  readonly #loop: FrameLoop;
  #director: Director | null = null;
  #size: CanvasSize | null = null;
  /** Null until the first frame of each context. */
  #painter: Painter | null = null;
  #screen: Screen | null = null;
  #viewport = Rect.ZERO;

  constructor(canvas: HTMLCanvasElement, options: WebGLViewOptions = {}) {
    if (typeof canvas?.getContext !== 'function')
      throw new TypeError('WebGLView: expected a canvas.');
    const { transparent = false, antialias = false, preserveDrawingBuffer = false } = options;
    const attributes: WebGLContextAttributes = {
      alpha: transparent,
      antialias,
      preserveDrawingBuffer,
      depth: false,
      stencil: true,
    };
    const gl = canvas.getContext('webgl2', attributes);
    if (!gl) {
      throw new Error(
        'WebGLView: no WebGL2 here. Use a browser with it switched on, and a canvas with no other context.',
      );
    }
    this.canvas = canvas;
    this.gl = gl;
    this.#options = options;
    this.#loop = new FrameLoop((dt) => this.#director?.mainLoop(dt), this.#listening.signal);
    canvas.addEventListener('webglcontextlost', this.#onContextLost, {
      signal: this.#listening.signal,
    });
  }

  /** @internal */
  attach(director: Director): void {
    if (this.#size) throw new Error('This WebGLView has had a director. Make a new view.');
    const { resolutionPolicy: policy, maxPixelRatio = Infinity } = this.#options;
    if (policy) director.changeScreen({ policy });
    this.#director = director;
    const { canvas } = this;
    const { signal } = this.#listening;
    this.#size = new CanvasSize(canvas, director.screen.settings.designSize, maxPixelRatio);
    // The canvas takes the focus when it is pressed, and so the keys.
    if (!canvas.hasAttribute('tabindex')) {
      canvas.tabIndex = 0;
      signal.addEventListener('abort', () => canvas.removeAttribute('tabindex'));
    }
    listenToPointers(canvas, director, signal);
    listenToKeys(canvas, director, signal);
    listenToPage(director, signal);
    this.beginFrame();
    director.input.flush();
  }

  /** @internal */
  setAnimating(animating: boolean): void {
    this.#loop.setRunning(animating);
  }

  /** @internal */
  beginFrame(): void {
    pollGamepads(this.#director!);
    if (!this.#size!.update()) return;
    // The buffer has changed, even if a playback keeps the screen as it is.
    this.#screen = null;
    const { size, pixelRatio } = this.#size!;
    this.#director!.input.send({
      type: 'resize',
      width: size.width,
      height: size.height,
      pixelRatio,
    });
  }

  /** @internal */
  present(list: DrawList): number {
    const painter = this.getPainter();
    if (!painter) return 0;
    const { screen } = this.#director!;
    if (screen !== this.#screen) this.#viewport = viewportOf((this.#screen = screen), this.gl);
    return painter.paint(list, this.#viewport);
  }

  /** @internal */
  getPainter(): Painter | null {
    if (this.gl.isContextLost() || !this.#director) return null;
    return (this.#painter ??= new Painter(this.gl));
  }

  /** @internal */
  capture(): Pixels {
    // Without the bars around the scene.
    const [x, y] = [Math.max(this.#viewport.x, 0), Math.max(this.#viewport.y, 0)];
    const width = this.gl.drawingBufferWidth - 2 * x;
    const height = this.gl.drawingBufferHeight - 2 * y;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(this.canvas, -x, -y);
    return context.getImageData(0, 0, width, height);
  }

  /** @internal */
  destroy(): void {
    this.#loop.setRunning(false);
    this.#listening.abort();
    this.#size?.destroy();
    this.#painter?.destroy();
    this.#painter = this.#director = null;
  }

  readonly #onContextLost = (event: Event): void => {
    // This asks the browser to restore it. Everything is uploaded again from its source.
    event.preventDefault();
    this.#painter = this.#screen = null;
  };
}

/** In pixels of the drawing buffer, which the browser may have made smaller than was asked. */
function viewportOf({ viewport, frameSize }: Screen, gl: WebGL2RenderingContext): Rect {
  const { drawingBufferWidth, drawingBufferHeight } = gl;
  const x = Math.round((viewport.x / frameSize.width) * drawingBufferWidth);
  const y = Math.round((viewport.y / frameSize.height) * drawingBufferHeight);
  return new Rect(x, y, drawingBufferWidth - 2 * x, drawingBufferHeight - 2 * y);
}
