import type { Sound } from './sound.ts';

export type AudioBus = 'effects' | 'music';

/** One playing of a sound. It starts paused. */
export interface AudioVoice {
  /** Seconds into the sound. It is read only while the voice plays. */
  readonly position: number;
  /** Whether the platform has refused to play it until the player touches something. */
  readonly isRefused?: boolean;
  /** Starts, or jumps. */
  play(position: number): void;
  pause(): void;
  setLoop(loop: boolean): void;
  setPitch(pitch: number): void;
  /** @param atOnce Nothing is heard yet, so there is no click to avoid. */
  setLevels(volume: number, pan: number, atOnce: boolean): void;
  /** Tries again to play, now that the player has touched something. */
  retry?(): void;
  destroy(): void;
}

/** The way from one `AudioEngine` to the speakers. */
export interface AudioOutput {
  /** True until the platform lets sound out. */
  readonly locked: boolean;
  /** True while the game is in the background. */
  readonly hidden: boolean;
  setVolume(bus: AudioBus, volume: number, atOnce: boolean): void;
  /**
   * Null for a sound that can only be silent.
   * @param onEnd To call when it has played to its end, or has failed.
   */
  createVoice(sound: Sound, bus: AudioBus, onEnd: () => void): AudioVoice | null;
  destroy(): void;
}
