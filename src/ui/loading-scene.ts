import { assets, type AssetSource, type AssetStore } from '../assets/store.ts';
import type { Rgba } from '../math/color.ts';
import { Scene } from '../scene/scene.ts';
import { LayerColor } from '../sprites/layer-color.ts';

export interface LoadingSceneOptions {
  /** Of the bar. */
  color?: Rgba;
  store?: AssetStore;
}

/** Fractions of the visible width. */
const [BAR_WIDTH, BAR_HEIGHT] = [0.5, 0.012];
const TRACK = { r: 128, g: 128, b: 128, a: 80 };
const FAILED = { r: 230, g: 70, b: 70 };

/**
 * Shows a progress bar while files load, then gives way to the next scene. Leaving it early cancels
 * the downloads. Add children for a logo or a caption.
 *
 *     director.runWithScene(new LoadingScene(['ships.plist', 'sea.tmx'], () => new GameScene()));
 */
export class LoadingScene extends Scene {
  /** Resolves once the next scene is on its way. Rejects, and the bar turns red, if a file fails. */
  readonly done: Promise<void>;
  readonly #sources: AssetSource[];
  readonly #next: () => Scene;
  readonly #store: AssetStore;
  readonly #track = new LayerColor(TRACK, 0, 0);
  readonly #bar: LayerColor;
  #settle!: (outcome: Promise<void>) => void;
  #loading: AbortController | undefined;
  #progress = 0;

  /** @param next Called when everything has loaded. It may return a transition. */
  constructor(
    sources: AssetSource[],
    next: () => Scene,
    { color = { r: 255, g: 255, b: 255 }, store = assets }: LoadingSceneOptions = {},
  ) {
    super();
    if (typeof next !== 'function') {
      throw new TypeError('LoadingScene: expected a function that makes the next scene.');
    }
    this.#sources = [sources].flat();
    this.#next = next;
    this.#store = store;
    this.#bar = new LayerColor(color, 0, 0);
    this.#track.addChild(this.#bar);
    this.done = new Promise((resolve) => (this.#settle = resolve));
  }

  /** The share of the files that have loaded, from 0 to 1. */
  getProgress(): number {
    return this.#progress;
  }

  override onEnter(): void {
    super.onEnter();
    this.addChild(this.#track);
    this.#layOut();
    // The screen may turn or resize during a long download.
    this.#track.schedule(() => this.#layOut());
  }

  override onEnterTransitionDidFinish(): void {
    super.onEnterTransitionDidFinish();
    const { signal } = (this.#loading = new AbortController());
    const outcome = this.#load(signal);
    outcome.then(
      () => this.#settle(outcome),
      () => signal.aborted || this.#settle(outcome),
    );
  }

  override onExit(): void {
    this.#loading?.abort();
    this.#track.removeFromParent();
    super.onExit();
  }

  async #load(signal: AbortSignal): Promise<void> {
    try {
      await this.#store.load(this.#sources, {
        signal,
        onProgress: ({ loaded, total }) => (this.#progress = loaded / total),
      });
    } catch (error) {
      if (!signal.aborted) for (const part of [this.#track, this.#bar]) part.setColor(FAILED);
      throw error;
    }
    signal.throwIfAborted();
    this.#progress = 1;
    this.getDirector()!.replaceScene(this.#next());
  }

  #layOut(): void {
    const visible = this.getDirector()!.getVisibleRect();
    const [width, height] = [visible.width * BAR_WIDTH, visible.width * BAR_HEIGHT];
    this.#track.setPosition(visible.getMidX() - width / 2, visible.getMidY() - height / 2);
    this.#track.setContentSize(width, height);
    this.#bar.setContentSize(width * this.#progress, height);
  }
}
