/** The two ways in which a sound reaches the speakers. */

export interface Voice {
  /** Seconds into the sound. Only of use while it plays. */
  readonly position: number;
  /** Starts, or jumps. */
  play(position: number): void;
  pause(): void;
  setLoop(loop: boolean): void;
  /** Tries again to play, now that the player has touched something. */
  retry?(): void;
  destroy(): void;
}

export interface VoiceSetup {
  readonly output: AudioNode;
  readonly pitch: number;
  readonly onEnd: () => void;
}

/** Plays decoded samples: at once, and with loops that have no gap. */
export class SampleVoice implements Voice {
  readonly #samples: AudioBuffer;
  readonly #setup: VoiceSetup;
  #node: AudioBufferSourceNode | null = null;
  #loop = false;
  /** When the sound's beginning was, on the context's clock. */
  #beganAt = 0;

  constructor(samples: AudioBuffer, setup: VoiceSetup) {
    this.#samples = samples;
    this.#setup = setup;
  }

  get position(): number {
    const { output, pitch } = this.#setup;
    const { duration } = this.#samples;
    const played = (output.context.currentTime - this.#beganAt) * pitch;
    return this.#loop ? played % duration : Math.min(played, duration);
  }

  play(position: number): void {
    this.pause();
    const { output, pitch, onEnd } = this.#setup;
    const { context } = output;
    const options = { buffer: this.#samples, loop: this.#loop, playbackRate: pitch };
    const node = (this.#node = new AudioBufferSourceNode(context, options));
    node.onended = onEnd;
    node.connect(output);
    node.start(0, position);
    this.#beganAt = context.currentTime - position / pitch;
  }

  pause(): void {
    const node = this.#node;
    if (!node) return;
    this.#node = node.onended = null;
    node.stop();
    node.disconnect();
  }

  setLoop(loop: boolean): void {
    const { output, pitch } = this.#setup;
    this.#beganAt = output.context.currentTime - this.position / pitch;
    this.#loop = loop;
    if (this.#node) this.#node.loop = loop;
  }

  destroy(): void {
    this.pause();
  }
}

/** Decodes a file as it plays, through an `<audio>` element. */
export class StreamVoice implements Voice {
  readonly #element = new Audio();
  readonly #node: MediaElementAudioSourceNode;
  readonly #ownsAddress: boolean;
  #plays = false;

  constructor(name: string, file: Blob | string, { output, pitch, onEnd }: VoiceSetup) {
    const element = this.#element;
    this.#ownsAddress = typeof file !== 'string';
    element.crossOrigin = 'anonymous';
    element.src = typeof file === 'string' ? file : URL.createObjectURL(file);
    element.preservesPitch = false;
    element.playbackRate = pitch;
    element.onended = onEnd;
    element.onerror = () => {
      const reason = element.error?.message || 'it is missing or broken';
      reportError(new Error(`The sound "${name}" cannot be played: ${reason}.`));
      onEnd();
    };
    // The element's own volume cannot be set on iOS.
    this.#node = (output.context as AudioContext).createMediaElementSource(element);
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
    // A refusal waits for the next gesture, and a broken file is reported by `onerror`.
    if (this.#plays && this.#element.paused) this.#element.play().catch(() => {});
  }

  pause(): void {
    this.#plays = false;
    this.#element.pause();
  }

  setLoop(loop: boolean): void {
    this.#element.loop = loop;
  }

  destroy(): void {
    const element = this.#element;
    element.onended = element.onerror = null;
    this.#node.disconnect();
    if (this.#ownsAddress) URL.revokeObjectURL(element.src);
    // Loading nothing is what frees the decoder.
    element.removeAttribute('src');
    element.load();
  }
}
