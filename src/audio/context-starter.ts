/** What browsers count as the player's leave to make a sound. */
export const GESTURES = ['pointerup', 'touchend', 'mousedown', 'keydown'];
/** Milliseconds that sounds wait for a context to start. Without a speaker, or in a call, it never does. */
const STARTING_TIME = 1000;
/** Milliseconds in which the clock of a working context is sure to move. */
const CLOCK_CHECK_TIME = 300;

/** Starts a context as soon as the browser allows, and again after each interruption. */
export class ContextStarter {
  /** False until the browser lets sound out. */
  unlocked = false;
  readonly #context: AudioContext;
  readonly #onChange: () => void;
  /** Whether sounds have been held for the context since its state last changed. */
  #hasWaited = false;
  #startTimer: ReturnType<typeof setTimeout> | undefined;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;

  /** @param onChange Called after each gesture and each change of state. */
  constructor(context: AudioContext, onChange: () => void, signal: AbortSignal) {
    this.#context = context;
    this.#onChange = onChange;
    // These stay, since a phone call suspends the context again.
    for (const type of GESTURES) addEventListener(type, this.#start, { signal, capture: true });
    document.addEventListener('visibilitychange', this.#onVisibility, { signal });
    context.addEventListener('statechange', this.#onState, { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#startTimer);
      clearTimeout(this.#clockTimer);
    });
    this.#start();
  }

  readonly #start = (): void => {
    if (this.#context.state === 'running') return this.#update();
    this.#context.resume().catch(() => {});
    // A context takes a moment to start. What a gesture plays meanwhile waits for it, and loses nothing.
    if (this.#hasWaited || !navigator.userActivation?.isActive) return;
    this.#hasWaited = true;
    this.#update(true);
    this.#startTimer = setTimeout(() => this.#update(), STARTING_TIME);
  };

  readonly #onState = (): void => {
    this.#hasWaited = false;
    this.#update();
  };

  /** Back from the background, iOS may leave a context frozen until it is suspended and resumed. */
  readonly #onVisibility = (): void => {
    clearTimeout(this.#clockTimer);
    if (document.hidden) return;
    this.#start();
    const context = this.#context;
    const { currentTime } = context;
    this.#clockTimer = setTimeout(() => {
      if (context.currentTime > currentTime || context.state === 'suspended') return;
      context
        .suspend()
        .then(() => context.resume())
        .catch(() => {});
    }, CLOCK_CHECK_TIME);
  };

  #update(starting = false): void {
    clearTimeout(this.#startTimer);
    this.unlocked = starting || this.#context.state === 'running';
    this.#onChange();
  }
}
