import type { Director } from '../director/director.ts';
import { parseRecording } from '../director/replay/parse.ts';
import { Playback } from '../director/replay/playback.ts';
import { Recorder } from '../director/replay/recorder.ts';
import type { Recording } from '../director/replay/recording.ts';
import * as internal from '../support/internal.ts';

export type StartGame = (director: Director) => unknown;

/** A playback that waits for its turn before each frame. */
class PacedPlayback extends Playback {
  turn: () => Promise<void> | void = () => {};
  played = 0;

  override async step(): Promise<number> {
    await this.turn();
    const seconds = await super.step();
    this.played++;
    return seconds;
  }
}

/**
 * Pauses, steps, records and plays back. A pause withholds whole frames: `director.pause()` is the
 * game's own, and would change what a recording plays back as.
 */
export class Transport {
  /** The last that was made or loaded. */
  #recording: Recording | null = null;
  #recorder: Recorder | null = null;
  #playback: PacedPlayback | null = null;
  #length = 0;
  #firstFrame = 0;
  #paused = false;
  /** Frames that a paused playback may still play. */
  #stepsOwed = 0;
  #wake: (() => void) | null = null;
  readonly #director: Director;
  readonly #startGame: StartGame | undefined;

  constructor(director: Director, startGame?: StartGame) {
    this.#director = director;
    this.#startGame = startGame;
  }

  get isPaused(): boolean {
    return this.#paused;
  }

  get canReplay(): boolean {
    return this.#startGame !== undefined;
  }

  get mode(): 'live' | 'recording' | 'playing' {
    return this.#recorder ? 'recording' : this.#playback ? 'playing' : 'live';
  }

  /** Frames in the recording; 0 without one. */
  get length(): number {
    return this.#recorder ? this.#director.getTotalFrames() - this.#firstFrame : this.#length;
  }

  get played(): number {
    return this.#playback?.played ?? 0;
  }

  /** Recording goes on. */
  getRecording(): Recording | null {
    return this.#recorder?.getRecording() ?? this.#recording;
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#stepsOwed = 0;
    this.#director[internal.setDriven](paused);
    this.#wake?.();
  }

  /** Pauses, and runs one frame: a playback's next, or else a fixed step or a sixtieth of a second. */
  step(): void {
    this.setPaused(true);
    if (!this.#playback) return this.#director.mainLoop(this.#director.getFixedStep() || 1 / 60);
    this.#stepsOwed++;
    this.#wake?.();
  }

  /** Starts the game anew, and records it. */
  async record(): Promise<void> {
    this.#endGame();
    this.#recorder = new Recorder(this.#director);
    this.#firstFrame = this.#director.getTotalFrames();
    await this.#startGame!(this.#director);
  }

  /** Starts the game anew, and plays a recording. A damaged one is refused with the game untouched. */
  async play(given: string | object): Promise<void> {
    const recording = parseRecording(given);
    this.#endGame();
    this.#keep(recording);
    const playback = (this.#playback = new PacedPlayback(this.#director, recording));
    playback.turn = async () => {
      while (this.#paused && this.#stepsOwed === 0 && !playback.isDone())
        await new Promise<void>((resolve) => (this.#wake = resolve));
      if (this.#stepsOwed > 0 && !playback.isDone()) this.#stepsOwed--;
    };
    const finish = (): void => {
      if (this.#playback === playback) this.stop();
    };
    try {
      // The game's loads end only as the playback runs, and it may await more than the recording has.
      await Promise.all([
        this.#startGame!(this.#director),
        playback.run({ speed: 1 }).then(finish),
      ]);
    } finally {
      finish();
    }
  }

  /** Ends a recording, which is kept, or a playback. The game goes on from where it is. */
  stop(): void {
    if (this.#recorder) this.#keep(this.#recorder.stop());
    this.#playback?.stop();
    this.#recorder = this.#playback = null;
    this.#stepsOwed = 0;
    this.#wake?.();
  }

  #keep(recording: Recording): void {
    const isFrame = (step: Recording['steps'][number]): boolean =>
      typeof step === 'number' || ('dt' in step && step.dt !== undefined);
    this.#recording = recording;
    this.#length = recording.steps.filter(isFrame).length;
  }

  /**
   * Leaves the director as a new one is, and so not paused: without frames the new game would show
   * nothing. An old scene would otherwise run into the first frame.
   */
  #endGame(): void {
    const director = this.#director;
    if (this.mode === 'live' && director.input[internal.tap])
      throw new Error('The game has a Recorder or a Playback of its own. Stop that first.');
    this.stop();
    this.setPaused(false);
    director.popToSceneStackLevel(0);
    director.pause();
    try {
      director.mainLoop(0);
    } finally {
      director.resume();
    }
    director.getScheduler().setTimeScale(1);
  }
}
