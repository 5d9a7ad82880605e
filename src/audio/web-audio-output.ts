import type { AudioBus, AudioOutput, AudioVoice } from '../platform/audio-output.ts';
import type { Sound } from '../platform/sound.ts';
import { Channel, setLevel } from './channel.ts';
import { ContextStarter, GESTURES } from './context-starter.ts';
import { MediaPool } from './media-pool.ts';
import { SampleVoice, StreamVoice } from './voice.ts';

/** The way to the speakers, and what the page has to say about it. */
export class WebAudioOutput implements AudioOutput {
  readonly #context: BaseAudioContext;
  readonly #ownsContext: boolean;
  readonly #buses: Record<AudioBus, GainNode>;
  readonly #listening = new AbortController();
  /** An offline context has neither. */
  readonly #starter: ContextStarter | undefined;
  readonly #media: MediaPool | undefined;

  /** @param onChange Called after each gesture, and when the page is hidden or shown. */
  constructor(given: BaseAudioContext | undefined, onChange: () => void) {
    const context = (this.#context = given ?? new AudioContext());
    this.#ownsContext = !given;
    this.#buses = { effects: new GainNode(context), music: new GainNode(context) };
    for (const bus of Object.values(this.#buses)) bus.connect(context.destination);

    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', onChange, { signal });
    if (!(context instanceof AudioContext)) return;
    this.#starter = new ContextStarter(context, onChange, signal);
    const media = (this.#media = new MediaPool(context));
    for (const type of GESTURES)
      addEventListener(type, () => media.unlock(), { signal, capture: true });
    // A game may ask for its engine in answer to its first gesture.
    if (navigator.userActivation?.isActive) media.unlock();
  }

  get locked(): boolean {
    return this.#starter?.unlocked === false;
  }

  get hidden(): boolean {
    return document.hidden;
  }

  setVolume(bus: AudioBus, volume: number, atOnce: boolean): void {
    setLevel(this.#context, this.#buses[bus].gain, volume, atOnce);
  }

  createVoice({ name, source }: Sound, bus: AudioBus, onEnd: () => void): AudioVoice | null {
    const open = (): Channel => new Channel(this.#buses[bus]);
    if (source instanceof AudioBuffer) return new SampleVoice(source, open(), onEnd);
    // An offline context cannot stream.
    return source && this.#media ? new StreamVoice(name, source, open(), onEnd, this.#media) : null;
  }

  destroy(): void {
    this.#listening.abort();
    for (const bus of Object.values(this.#buses)) bus.disconnect();
    if (this.#ownsContext) void (this.#context as AudioContext).close();
  }
}
