import { clamp, lerp } from '../math/scalar.ts';
import type { AudioBus, AudioOutput, AudioVoice } from '../platform/audio-output.ts';
import { expectEnd } from '../platform/outside.ts';
import type { Sound } from '../platform/sound.ts';
import { Ref } from '../support/ref.ts';

/** Seconds. Keeps a sum of frames that is a hair short from taking one frame more. */
const SLACK = 1e-9;
/** Seconds into a sound at which a new volume still counts as the one that it starts with. */
const JUST_BEGUN = 0.005;

export interface PlaybackSetup {
  readonly sound: Sound;
  readonly bus: AudioBus;
  readonly loop: boolean;
  readonly volume: number;
  readonly pitch: number;
  readonly pan: number;
}

interface Fade {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly onDone?: () => void;
  elapsed: number;
}

/** One playing of a sound. While it cannot be heard, frames move it along instead of the speakers. */
export class Playback {
  readonly setup: PlaybackSetup;
  /** By the game. */
  paused = false;
  /** By the pause of the director that it was playing under. */
  held = false;
  onFinish: ((id: number, name: string) => unknown) | null = null;
  readonly #output: AudioOutput | null;
  readonly #voice: AudioVoice | null;
  readonly #report: () => void;
  #state: 'waiting' | 'silent' | 'heard' | 'over' = 'waiting';
  #position = 0;
  #loop = false;
  #volume: number;
  #pan: number;
  #pitch = 1;
  #fade: Fade | null = null;

  constructor(setup: PlaybackSetup, output: AudioOutput | null, finish: () => void) {
    const { sound, bus, volume, pitch, pan } = setup;
    this.setup = setup;
    // A store counts the holders of what it loaded, to tell what is in use.
    if (sound instanceof Ref) sound.retain();
    this.#output = output;
    this.#volume = volume;
    this.#pan = pan;
    this.#report = expectEnd('sound', sound.name, finish);
    this.#voice = output?.createVoice(sound, bus, this.#end) ?? null;
    this.loop = setup.loop;
    this.pitch = pitch;
    this.#applyLevels();
  }

  /** Whether it would be heard, had the browser not refused it. */
  get isRefused(): boolean {
    return this.#voice?.isRefused === true;
  }

  get pitch(): number {
    return this.#pitch;
  }

  set pitch(pitch: number) {
    this.#pitch = pitch;
    this.#voice?.setPitch(pitch);
  }

  get pan(): number {
    return this.#pan;
  }

  set pan(pan: number) {
    this.#pan = pan;
    this.#applyLevels();
  }

  get loop(): boolean {
    return this.#loop;
  }

  set loop(loop: boolean) {
    this.#loop = loop;
    this.#voice?.setLoop(loop);
  }

  get volume(): number {
    return this.#volume;
  }

  /** Ends a fade. */
  set volume(volume: number) {
    this.#fade = null;
    this.#volume = volume;
    this.#applyLevels();
  }

  get position(): number {
    return this.#state === 'heard' ? this.#voice!.position : this.#position;
  }

  set position(seconds: number) {
    this.#position = clamp(seconds, 0, this.setup.sound.duration);
    if (this.#state === 'heard') this.#voice!.play(this.#position);
  }

  fade(to: number, seconds: number, onDone?: () => void): void {
    this.#fade = { from: this.#volume, to, seconds, onDone, elapsed: 0 };
    if (seconds === 0) this.#advanceFade(0);
  }

  /** Starts or stops the voice, to match the pauses and the page. */
  sync(): void {
    if (this.#state === 'over') return;
    const { bus } = this.setup;
    const locked = this.#output?.locked;
    // Until sound is allowed, effects pass unheard rather than pile up, and music keeps its beginning.
    const waits = this.#isStill() || (locked && bus === 'music');
    const state = waits ? 'waiting' : this.#voice && !locked ? 'heard' : 'silent';
    if (state === this.#state) return this.#voice?.retry?.();
    this.#position = this.position;
    this.#state = state;
    if (state === 'heard') this.#voice!.play(this.#position);
    else this.#voice?.pause();
  }

  advance(dt: number): void {
    // Music that waits for the first gesture keeps its fade-in for then, but can be faded out.
    if (this.#fade?.onDone ? !this.#isStill() : this.#state !== 'waiting') this.#advanceFade(dt);
    if (this.#state !== 'silent') return;
    const { sound } = this.setup;
    this.#position += dt * this.#pitch;
    if (this.#loop) this.#position %= sound.duration;
    else if (this.#position + SLACK >= sound.duration) this.#end();
  }

  destroy(): void {
    this.#state = 'over';
    this.#voice?.destroy();
    if (this.setup.sound instanceof Ref) this.setup.sound.release();
  }

  readonly #end = (): void => {
    if (this.#state === 'over') return;
    this.#state = 'over';
    this.#position = this.setup.sound.duration;
    this.#report();
  };

  #isStill(): boolean {
    return this.paused || this.held || this.#output?.hidden === true;
  }

  #advanceFade(dt: number): void {
    const fade = this.#fade;
    if (!fade) return;
    const done = (fade.elapsed += dt) + SLACK >= fade.seconds;
    this.#volume = done ? fade.to : lerp(fade.from, fade.to, fade.elapsed / fade.seconds);
    this.#applyLevels();
    if (!done) return;
    this.#fade = null;
    fade.onDone?.();
  }

  #applyLevels(): void {
    const isUnheard = this.#state !== 'heard' || this.position < JUST_BEGUN;
    this.#voice?.setLevels(this.#volume, this.#pan, isUnheard);
  }
}
