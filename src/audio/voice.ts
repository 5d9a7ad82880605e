/** The two ways in which a sound reaches the speakers. */
import type { MediaPool } from './media-pool.ts';

export interface Voice {
  /** Seconds into the sound. Only of use while it plays. */
  readonly position: number;
  /** Starts, or jumps. */
  play(position: number): void;
  pause(): void;
  setLoop(loop: boolean): void;
  setPitch(pitch: number): void;
  /** Whether the browser has refused to play it until the player touches something. */
  readonly isRefused?: boolean;
  /** Tries again to play, now that the player has touched something. */
  retry?(): void;
  destroy(): void;
}

export interface VoiceSetup {
  readonly output: AudioNode;
  readonly onEnd: () => void;
}

/** Plays decoded samples: at once, and with loops that have no gap. */
export class SampleVoice implements Voice {
  readonly #samples: AudioBuffer;
  readonly #setup: VoiceSetup;
  #node: AudioBufferSourceNode | null = null;
  #loop = false;
  #pitch = 1;
  /** When the sound's beginning was, on the context's clock. */
  #beganAt = 0;

  constructor(samples: AudioBuffer, setup: VoiceSetup) {
    this.#samples = samples;
    this.#setup = setup;
  }

  get position(): number {
    const { duration } = this.#samples;
    const played = (this.#setup.output.context.currentTime - this.#beganAt) * this.#pitch;
    return this.#loop ? played % duration : Math.min(played, duration);
  }

  play(position: number): void {
    this.pause();
    const { output, onEnd } = this.#setup;
    const options = { buffer: this.#samples, loop: this.#loop, playbackRate: this.#pitch };
    const node = (this.#node = new AudioBufferSourceNode(output.context, options));
    node.onended = onEnd;
    node.connect(output);
    node.start(0, position);
    this.#countFrom(position);
  }

  pause(): void {
    const node = this.#node;
    if (!node) return;
    this.#node = node.onended = null;
    node.stop();
    node.disconnect();
  }

  setLoop(loop: boolean): void {
    this.#countFrom(this.position);
    this.#loop = loop;
    if (this.#node) this.#node.loop = loop;
  }

  setPitch(pitch: number): void {
    const { position } = this;
    this.#pitch = pitch;
    this.#countFrom(position);
    if (this.#node) this.#node.playbackRate.value = pitch;
  }

  destroy(): void {
    this.pause();
  }

  #countFrom(position: number): void {
    this.#beganAt = this.#setup.output.context.currentTime - position / this.#pitch;
  }
}

/** Decodes a file as it plays, through an `<audio>` element. */
export class StreamVoice implements Voice {
  isRefused = false;
  readonly #pool: MediaPool;
  readonly #node: MediaElementAudioSourceNode;
  readonly #element: HTMLMediaElement;
  readonly #ownsAddress: boolean;
  #plays = false;

  constructor(name: string, file: Blob | string, { output, onEnd }: VoiceSetup, pool: MediaPool) {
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
    this.#node.connect(output);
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

  destroy(): void {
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
