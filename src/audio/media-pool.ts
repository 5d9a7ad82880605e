/** Enough for two pieces of music that cross-fade, an ambience and a speech, between two gestures. */
const SPARES = 4;

/**
 * The `<audio>` elements of one context. WebKit lets an element play by itself only if it was once
 * loaded during a gesture, so spares are prepared then, and used again and again.
 */
export class MediaPool {
  readonly #context: AudioContext;
  readonly #spares: MediaElementAudioSourceNode[] = [];

  constructor(context: AudioContext) {
    this.#context = context;
  }

  /** Call during a gesture. */
  unlock(): void {
    while (this.#spares.length < SPARES) this.#spares.push(this.#make());
    for (const { mediaElement } of this.#spares) mediaElement.load();
  }

  take(): MediaElementAudioSourceNode {
    return this.#spares.pop() ?? this.#make();
  }

  giveBack(node: MediaElementAudioSourceNode): void {
    this.#spares.push(node);
  }

  /** Through the context, since an element's own volume cannot be set on iOS. */
  #make(): MediaElementAudioSourceNode {
    const element = new Audio();
    element.crossOrigin = 'anonymous';
    element.preservesPitch = false;
    return this.#context.createMediaElementSource(element);
  }
}
