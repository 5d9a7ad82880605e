import type { Sound } from './sound.ts';
import { SampleVoice, StreamVoice, type Voice, type VoiceSetup } from './voice.ts';

export type Bus = 'effects' | 'music';

/** Seconds. A change of volume is spread over about three of these, so that it does not click. */
const SMOOTHING = 0.005;
/** What browsers count as the player's leave to make a sound. */
const GESTURES = ['pointerup', 'touchend', 'mousedown', 'keydown'];

export function glide(node: GainNode, volume: number): void {
  node.gain.setTargetAtTime(volume, node.context.currentTime, SMOOTHING);
}

/** The way to the speakers, and what the page has to say about it. A headless engine has none. */
export class Output {
  readonly context: BaseAudioContext;
  /** False until the browser lets sound out. */
  unlocked: boolean;
  readonly #buses: Record<Bus, GainNode>;
  readonly #ownsContext: boolean;
  readonly #listening = new AbortController();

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
    // A context takes a moment to start. What a gesture plays meanwhile waits for it, and loses nothing.
    const isStarting = (): boolean => navigator.userActivation?.isActive === true;
    const update = (starting: boolean): void => {
      this.unlocked = starting || context.state === 'running';
      onChange();
    };
    const onGesture = (): void => {
      if (context.state !== 'running') context.resume().catch(() => {});
      update(isStarting());
    };
    // These stay, since a phone call suspends the context again.
    for (const type of GESTURES) addEventListener(type, onGesture, { signal, capture: true });
    context.addEventListener('statechange', () => update(false), { signal });
    onGesture();
  }

  get hidden(): boolean {
    return document.hidden;
  }

  /** @param atOnce Nothing is playing, so there is no click to avoid. */
  setVolume(bus: Bus, volume: number, atOnce: boolean): void {
    const node = this.#buses[bus];
    node.gain.cancelScheduledValues(0);
    if (atOnce) node.gain.value = volume;
    else glide(node, volume);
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
    for (const bus of Object.values(this.#buses)) bus.disconnect();
    if (this.#ownsContext) void (this.context as AudioContext).close();
  }
}
