/** Something to play. `assets.load` makes these, and a game can write its own. */
export interface Sound {
  readonly name: string;
  /** Seconds. */
  readonly duration: number;
  /** Decoded samples; a compressed file or its address, which are streamed; or null for silence. */
  readonly source: AudioBuffer | Blob | string | null;
}
