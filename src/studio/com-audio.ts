import { type AssetKinds, AudioEngine, Component } from '../index.ts';

/** The sound of an audio node. It is silent until the game plays it, and stops with the node. */
export class ComAudio extends Component {
  readonly #sound: AssetKinds['sound'] | null;
  readonly #volume: number;
  #loops: boolean;
  #playing: { engine: AudioEngine; id: number } | null = null;

  constructor(sound: AssetKinds['sound'] | null, loops = false, volume = 1) {
    super();
    this.#sound = sound;
    this.#loops = loops;
    this.#volume = volume;
  }

  /** Starts it from its beginning. Its node must be in a running scene. */
  start(): void {
    const director = this.getOwner()?.getDirector();
    if (!director) throw new Error('start: add the audio node to a running scene first.');
    this.stop();
    if (!this.#sound) return;
    const engine = AudioEngine.of(director);
    this.#playing = { engine, id: engine.play2d(this.#sound, this.#loops, this.#volume) };
  }

  stop(): void {
    this.#playing?.engine.stop(this.#playing.id);
    this.#playing = null;
  }

  /** For the next `start`. */
  setLoop(loops: boolean): void {
    this.#loops = loops;
  }

  isLoop(): boolean {
    return this.#loops;
  }

  override needsUpdate(): boolean {
    return false;
  }

  override onExit(): void {
    this.stop();
  }

  override onRemove(): void {
    this.stop();
  }
}
