import { AudioEngine, Component, type Vec2 } from 'copra';

/** Points from which an ember is heard. */
const RANGE = 130;

/** The sound by which its owner finds embers: from the side of the nearest, and higher close to it. */
export class Hum extends Component {
  readonly #sources: () => Vec2[];
  #audio!: AudioEngine;
  #id = 0;

  constructor(sources: () => Vec2[]) {
    super();
    this.#sources = sources;
  }

  override onEnter(): void {
    this.#audio = AudioEngine.of(this.getOwner()!.getDirector()!);
    this.#id = this.#audio.play2d('hum.wav', true, 0);
  }

  override onExit(): void {
    this.#audio.stop(this.#id);
  }

  override onTreePause(paused: boolean): void {
    if (paused) this.#audio.pause(this.#id);
    else this.#audio.resume(this.#id);
  }

  override update(): void {
    const here = this.getOwner()!.getPosition();
    const ways = this.#sources().map((source) => source.subtract(here));
    const nearest = ways.sort((a, b) => a.length() - b.length()).at(0);
    const closeness = nearest ? Math.max(0, 1 - nearest.length() / RANGE) : 0;
    this.#audio.setVolume(this.#id, closeness / 2);
    this.#audio.setPitch(this.#id, 1 + closeness);
    if (nearest) this.#audio.setPan(this.#id, nearest.x / (nearest.length() + 16));
  }
}
