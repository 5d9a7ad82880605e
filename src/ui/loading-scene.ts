import { assets, type AssetSource, type AssetStore } from '../assets/store.ts';
import { EventListenerController } from '../events/controller.ts';
import { EventListenerKeyboard } from '../events/keyboard.ts';
import { EventListenerTouchOneByOne } from '../events/touch.ts';
import type { Rgba } from '../math/color.ts';
import { Scene } from '../scene/scene.ts';
import { LayerColor } from '../sprites/layer-color.ts';
import { Label } from '../text/label.ts';

export interface LoadingSceneOptions {
  /** Of the bar. */
  color?: Rgba;
  store?: AssetStore;
  /** Shown when a file fails. A tap, Enter, Space or a pad's button then tries again. */
  retryText?: string;
}

/** Fractions of the visible width. */
const [BAR_WIDTH, BAR_HEIGHT, FONT_SIZE] = [0.5, 0.012, 0.03];
const TRACK = { r: 128, g: 128, b: 128, a: 80 };
const FAILED = { r: 230, g: 70, b: 70 };

/**
 * Shows a progress bar while files load, then gives way to the next scene. Leaving it early cancels
 * the downloads. If a file fails, it offers to try again. Add children for a logo or a caption.
 *
 *     director.runWithScene(new LoadingScene(['ships.plist', 'sea.tmx'], () => new GameScene()));
 */
export class LoadingScene extends Scene {
  readonly #sources: AssetSource[];
  readonly #next: () => Scene;
  readonly #store: AssetStore;
  readonly #track = new LayerColor(TRACK, 0, 0);
  readonly #bar: LayerColor;
  readonly #color: Rgba;
  readonly #retryText: string;
  /** There only after a failure. */
  #prompt: Label | null = null;
  #done: Promise<void>;
  /** Whether the game has asked for `done`, and so will hear of a failure. */
  #isWatched = false;
  #settle!: (outcome: Promise<void>) => void;
  #loading: AbortController | undefined;
  #progress = 0;

  /** @param next Called when everything has loaded. It may return a transition. */
  constructor(
    sources: AssetSource[],
    next: () => Scene,
    {
      color = { r: 255, g: 255, b: 255 },
      store = assets,
      retryText = 'Loading failed. Tap to try again.',
    }: LoadingSceneOptions = {},
  ) {
    super();
    if (typeof next !== 'function') {
      throw new TypeError('LoadingScene: expected a function that makes the next scene.');
    }
    this.#sources = [sources].flat();
    this.#next = next;
    this.#store = store;
    this.#color = color;
    this.#retryText = retryText;
    this.#bar = new LayerColor(color, 0, 0);
    this.#track.addChild(this.#bar);
    this.#done = this.#newOutcome();
  }

  /**
   * Resolves once the next scene is on its way. Rejects, and the bar turns red, if a file fails.
   * Each retry has a new one.
   */
  get done(): Promise<void> {
    this.#isWatched = true;
    return this.#done;
  }

  /** From 0 to 1, by bytes. */
  getProgress(): number {
    return this.#progress;
  }

  /** After a failure, loads what is still missing. It is what a tap does. */
  retry(): void {
    if (this.#prompt && this.isRunning()) this.#start();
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
    this.#start();
  }

  override onExit(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    this.#track.removeFromParent();
    super.onExit();
  }

  #newOutcome(): Promise<void> {
    const outcome = new Promise<void>((resolve) => (this.#settle = resolve));
    outcome.catch((error: unknown) => this.#isWatched || console.error(error));
    return outcome;
  }

  #start(): void {
    if (this.#prompt) {
      this.#prompt.removeFromParent();
      this.#prompt = null;
      this.#track.setColor(TRACK);
      this.#bar.setColor(this.#color);
      this.#done = this.#newOutcome();
      this.#isWatched = false;
    }
    // Downloads that outlived a failure go on, and the new load joins them.
    const { signal } = (this.#loading ??= new AbortController());
    const outcome = this.#load(signal);
    outcome.then(
      () => this.#settle(outcome),
      () => signal.aborted || this.#settle(outcome),
    );
  }

  #offerRetry(): void {
    for (const part of [this.#track, this.#bar]) part.setColor(FAILED);
    // Not a Button, which would bring the widgets into every game that has this scene.
    const fontSize = this.getDirector()!.getVisibleSize().width * FONT_SIZE;
    const prompt = (this.#prompt = new Label(this.#retryText, undefined, fontSize));
    prompt.setColor(this.#color);
    this.addChild(prompt);
    const touches = new EventListenerTouchOneByOne();
    touches.onTouchBegan = () => true;
    touches.onTouchEnded = () => this.retry();
    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (key) => (key === 'Enter' || key === 'Space') && this.retry();
    const pads = new EventListenerController();
    pads.onKeyDown = () => this.retry();
    for (const listener of [touches, keys, pads])
      this.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, prompt);
    this.#layOut();
  }

  async #load(signal: AbortSignal): Promise<void> {
    try {
      await this.#store.load(this.#sources, {
        signal,
        onProgress: ({ fraction }) => (this.#progress = Math.max(this.#progress, fraction)),
      });
    } catch (error) {
      if (!signal.aborted) this.#offerRetry();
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
    const prompt = this.#prompt;
    prompt?.setPosition(
      visible.getMidX(),
      visible.getMidY() - height - prompt.getContentSize().height,
    );
  }
}
