/** Works out how far a sound has got, for a voice that cannot be asked. */
export class PlayClock {
  #loop = false;
  #pitch = 1;
  readonly #duration: number;
  readonly #now: () => number;
  /** When the sound's beginning was. */
  #beganAt = 0;

  /** @param now In seconds. */
  constructor(duration: number, now: () => number) {
    this.#duration = duration;
    this.#now = now;
  }

  get position(): number {
    const played = (this.#now() - this.#beganAt) * this.#pitch;
    return this.#loop ? played % this.#duration : Math.min(played, this.#duration);
  }

  set position(seconds: number) {
    this.#beganAt = this.#now() - seconds / this.#pitch;
  }

  get loop(): boolean {
    return this.#loop;
  }

  set loop(loop: boolean) {
    const { position } = this;
    this.#loop = loop;
    this.position = position;
  }

  get pitch(): number {
    return this.#pitch;
  }

  set pitch(pitch: number) {
    const { position } = this;
    this.#pitch = pitch;
    this.position = position;
  }
}
