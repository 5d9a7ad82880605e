import type { Sound } from './sound.ts';
import { SampleVoice, StreamVoice, type Voice, type VoiceSetup } from './voice.ts';

export type Bus = 'effects' | 'music';

/** Seconds. A change of volume is spread over about three of these, so that it does not click. */
const SMOOTHING = 0.005;
/** What browsers count as the player's leave to make a sound, and the return from an interruption. */
const OCCASIONS = ['pointerup', 'touchend', 'mousedown', 'keydown', 'visibilitychange'];
/** Milliseconds that sounds wait for a context to start. Without a speaker, or in a call, it never does. */
const PATIENCE = 1000;

/** @param atOnce Nothing is heard yet, so there is no click to avoid. */
export function setGain({ gain, context }: GainNode, volume: number, atOnce: boolean): void {
  if (atOnce) gain.cancelScheduledValues(0).setValueAtTime(volume, 0);
  else gain.setTargetAtTime(volume, context.currentTime, SMOOTHING);
}

/** The way to the speakers, and what the page has to say about it. A headless engine has none. */
export class Output {
  readonly context: BaseAudioContext;
  /** False until the browser lets sound out. */
  unlocked: boolean;
  readonly #buses: Record<Bus, GainNode>;
  readonly #ownsContext: boolean;
  readonly #listening = new AbortController();
  /** Whether sounds have been held for the context since its state last changed. */
  #hasWaited = false;
  #patience: ReturnType<typeof setTimeout> | undefined;

  /** @param onChange Called after each gesture, and when the page is hidden or shown. */
  constructor(given: BaseAudioContext | undefined, onChange: () => void) {
    const context = (this.context = given ?? new AudioContext());
    this.#ownsContext = !given;
    this.#buses = { effects: new GainNode(context), music: new GainNode(context) };
    for (const bus of Object.values(this.#buses)) bus.connect(context.destination);

    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', onChange, { signal });
    this.unlocked = true;
    if (!(context instanceof AudioContext)) return;
    const update = (starting = false): void => {
      clearTimeout(this.#patience);
      this.unlocked = starting || context.state === 'running';
      onChange();
    };
    const start = (): void => {
      if (context.state === 'running') return update();
      context.resume().catch(() => {});
      // A context takes a moment to start. What a gesture plays meanwhile waits for it, and loses nothing.
      if (this.#hasWaited || !navigator.userActivation?.isActive) return;
      this.#hasWaited = true;
      update(true);
      this.#patience = setTimeout(update, PATIENCE);
    };
    // These stay, since a phone call suspends the context again.
    for (const type of OCCASIONS) addEventListener(type, start, { signal, capture: true });
    const onState = (): void => {
      this.#hasWaited = false;
      update();
    };
    context.addEventListener('statechange', onState, { signal });
    this.unlocked = false;
    start();
  }

  get hidden(): boolean {
    return document.hidden;
  }

  setVolume(bus: Bus, volume: number, atOnce: boolean): void {
    setGain(this.#buses[bus], volume, atOnce);
  }

  /** The gain that one sound plays into, and the last node of its chain. */
  openChannel(bus: Bus, gain: number, pan: number): [input: GainNode, last: AudioNode] {
    const input = new GainNode(this.context, { gain });
    const last = pan === 0 ? input : input.connect(new StereoPannerNode(this.context, { pan }));
    last.connect(this.#buses[bus]);
    return [input, last];
  }

  /** Null for what can only be silent: an offline context cannot stream. */
  voiceOf({ name, source }: Sound, setup: VoiceSetup): Voice | null {
    if (source instanceof AudioBuffer) return new SampleVoice(source, setup);
    const streams = source && this.context instanceof AudioContext;
    return streams ? new StreamVoice(name, source, setup) : null;
  }

  destroy(): void {
    this.#listening.abort();
    clearTimeout(this.#patience);
    for (const bus of Object.values(this.#buses)) bus.disconnect();
    if (this.#ownsContext) void (this.context as AudioContext).close();
  }
}
