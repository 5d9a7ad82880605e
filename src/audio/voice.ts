/** The two ways in which a sound reaches the speakers. */
import type { AudioVoice } from '../platform/audio-output.ts';
import type { Channel } from './channel.ts';
import type { MediaPool } from './media-pool.ts';
import { PlayClock } from './play-clock.ts';

/** Plays decoded samples: at once, and with loops that have no gap. */
export class SampleVoice implements AudioVoice {
  readonly #samples: AudioBuffer;
  readonly #channel: Channel;
  readonly #onEnd: () => void;
  readonly #clock: PlayClock;
  #node: AudioBufferSourceNode | null = null;

  constructor(samples: AudioBuffer, channel: Channel, onEnd: () => void) {
    this.#samples = samples;
    this.#channel = channel;
    this.#onEnd = onEnd;
    this.#clock = new PlayClock(samples.duration, () => channel.input.context.currentTime);
  }

  get position(): number {
    return this.#clock.position;
  }

  play(position: number): void {
    this.pause();
    const { input } = this.#channel;
    const { loop, pitch } = this.#clock;
    const options = { buffer: this.#samples, loop, playbackRate: pitch };
    const node = (this.#node = new AudioBufferSourceNode(input.context, options));
    node.onended = this.#onEnd;
    node.connect(input);
    node.start(0, position);
    this.#clock.position = position;
  }

  pause(): void {
    const node = this.#node;
    if (!node) return;
    this.#node = node.onended = null;
    node.stop();
    node.disconnect();
  }

  setLoop(loop: boolean): void {
    this.#clock.loop = loop;
    if (this.#node) this.#node.loop = loop;
  }

  setPitch(pitch: number): void {
    this.#clock.pitch = pitch;
    if (this.#node) this.#node.playbackRate.value = pitch;
  }

  setLevels(volume: number, pan: number, atOnce: boolean): void {
    this.#channel.set(volume, pan, atOnce);
  }

  destroy(): void {
    this.pause();
    this.#channel.destroy();
  }
}

/** Decodes a file as it plays, through an `<audio>` element. */
export class StreamVoice implements AudioVoice {
  isRefused = false;
  readonly #channel: Channel;
  readonly #pool: MediaPool;
  readonly #node: MediaElementAudioSourceNode;
  readonly #element: HTMLMediaElement;
  readonly #ownsAddress: boolean;
  #plays = false;

  constructor(
    name: string,
    file: Blob | string,
    channel: Channel,
    onEnd: () => void,
    pool: MediaPool,
  ) {
    this.#channel = channel;
    this.#pool = pool;
    this.#node = pool.take();
    const element = (this.#element = this.#node.mediaElement);
    this.#ownsAddress = typeof file !== 'string';
    element.src = typeof file === 'string' ? file : URL.createObjectURL(file);
    element.onended = onEnd;
    element.onerror = () => {
      const reason = element.error?.message || 'it is missing or broken';
      reportError(new Error(`The sound "${name}" cannot be played: ${reason}.`));
      onEnd();
    };
    this.#node.connect(channel.input);
  }

  get position(): number {
    return this.#element.currentTime;
  }

  play(position: number): void {
    if (position !== this.position) this.#element.currentTime = position;
    this.#plays = true;
    this.retry();
  }

  retry(): void {
    if (!this.#plays || !this.#element.paused) return;
    this.isRefused = false;
    // A broken file is reported by `onerror`.
    this.#element
      .play()
      .catch(({ name }: Error) => (this.isRefused ||= name === 'NotAllowedError'));
  }

  pause(): void {
    this.#plays = this.isRefused = false;
    this.#element.pause();
  }

  setLoop(loop: boolean): void {
    this.#element.loop = loop;
  }

  setPitch(pitch: number): void {
    // Loading a file sets the rate back to the default.
    this.#element.playbackRate = this.#element.defaultPlaybackRate = pitch;
  }

  setLevels(volume: number, pan: number, atOnce: boolean): void {
    this.#channel.set(volume, pan, atOnce);
  }

  destroy(): void {
    this.#channel.destroy();
    const element = this.#element;
    element.onended = element.onerror = null;
    this.#node.disconnect();
    if (this.#ownsAddress) URL.revokeObjectURL(element.src);
    // Loading nothing is what frees the decoder.
    element.removeAttribute('src');
    element.load();
    this.#pool.giveBack(this.#node);
  }
}
