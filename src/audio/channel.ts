/** Seconds. A change of level is spread over about three of these, so that it does not click. */
const SMOOTHING = 0.005;

/** @param atOnce Nothing is heard yet, so there is no click to avoid. */
export function setLevel(
  { currentTime }: BaseAudioContext,
  level: AudioParam,
  value: number,
  atOnce: boolean,
): void {
  if (atOnce) level.cancelScheduledValues(0).setValueAtTime(value, 0);
  else level.setTargetAtTime(value, currentTime, SMOOTHING);
}

/** One sound's volume and pan, on its way to a bus. */
export class Channel {
  /** Always stereo, since a panner leaves only that as it is in the middle. */
  readonly input: GainNode;
  readonly #bus: AudioNode;
  /** Made when it is first needed. */
  #panner: StereoPannerNode | null = null;

  constructor(bus: AudioNode) {
    this.#bus = bus;
    this.input = new GainNode(bus.context, { channelCount: 2, channelCountMode: 'explicit' });
    this.input.connect(bus);
  }

  /** @param pan From -1, left, to 1. The near side keeps its level, and the far side fades. */
  set(volume: number, pan: number, atOnce: boolean): void {
    const { input } = this;
    const { context } = input;
    if (pan !== 0 && !this.#panner) {
      input.disconnect();
      input.connect((this.#panner = new StereoPannerNode(context))).connect(this.#bus);
    }
    // The panner adds this share of the far side to the near one.
    const added = Math.sin((Math.abs(pan) * Math.PI) / 2);
    setLevel(context, input.gain, volume / (1 + added), atOnce);
    if (this.#panner) setLevel(context, this.#panner.pan, pan, atOnce);
  }

  destroy(): void {
    (this.#panner ?? this.input).disconnect();
  }
}
