// A small synthesiser. A sound is a Float32Array of mono samples; `wav` turns one into a file.
export const RATE = 22_050;

const TURN = 2 * Math.PI;
const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** Each takes the phase, in cycles. */
export const waves = {
  sine: (phase) => Math.sin(phase * TURN),
  triangle: (phase) => Math.asin(Math.sin(phase * TURN)) / (Math.PI / 2),
  /** With its corners rounded off. */
  square: (phase) => Math.tanh(4 * Math.sin(phase * TURN)),
  /** A new random level in each cycle, so the pitch sets how bright it is. */
  noise(phase) {
    const cycle = Math.floor(phase);
    return hash(cycle) + (hash(cycle + 1) - hash(cycle)) * (phase - cycle);
  },
};

function hash(n) {
  return (Math.sin(n * 12.9898) * 43_758.5453) % 1;
}

/** Hertz, from a name such as `A4` or `F#3`. */
function hertzOf(note) {
  const [, letter, sharp, octave] = note.match(/^([A-G])(#?)(\d)$/);
  return 440 * 2 ** (octave - 4 + (SEMITONES[letter] + sharp.length - 9) / 12);
}

/** One note that slides `from` one pitch `to` another, in hertz, and dies away. */
export function tone({
  wave = 'sine',
  from,
  to = from,
  seconds,
  volume = 0.5,
  attack = 0.004,
  decay = 2,
}) {
  let phase = 0;
  return Float32Array.from({ length: Math.round(seconds * RATE) }, (_, i) => {
    const time = i / RATE;
    phase += (from * (to / from) ** (time / seconds)) / RATE;
    return waves[wave](phase) * volume * Math.min(time / attack, 1) * (1 - time / seconds) ** decay;
  });
}

/** Notes on successive beats, such as `'C4 E4 . G4'`, as parts for `mix`. A dot is a rest. */
export function melody(notes, beat, voice) {
  return notes
    .split(/\s+/)
    .flatMap((note, i) =>
      note === '.' ? [] : [[i * beat, tone({ seconds: beat, ...voice, from: hertzOf(note) })]],
    );
}

/** Adds up `[startSeconds, sound]` parts. Given `loopSeconds`, tails wrap round to the beginning. */
export function mix(parts, loopSeconds) {
  const starts = parts.map(([start]) => Math.round(start * RATE));
  const end = Math.max(...parts.map(([, sound], i) => starts[i] + sound.length));
  const sum = new Float32Array(loopSeconds ? Math.round(loopSeconds * RATE) : end);
  parts.forEach(([, sound], part) =>
    sound.forEach((sample, i) => (sum[(starts[part] + i) % sum.length] += sample)),
  );
  return sum.map(Math.tanh);
}

/** The bytes of a WAV file of 16 or 8 bits to the sample. */
export function wav(samples, rate = RATE, bits = 16) {
  const ascii = (text) => new Uint32Array(new TextEncoder().encode(text).buffer);
  const bytes = bits / 8;
  const size = samples.length * bytes;
  const MONO_PCM = 0x1_0001;
  const format = [16, MONO_PCM, rate, rate * bytes, (bits << 16) | bytes];
  const header = [
    ...ascii('RIFF'),
    36 + size,
    ...ascii('WAVEfmt '),
    ...format,
    ...ascii('data'),
    size,
  ];
  const file = new Uint8Array(header.length * 4 + size);
  new Uint32Array(file.buffer, 0, header.length).set(header);
  const [Samples, silence] = bits === 8 ? [Uint8Array, 128.5] : [Int16Array, 0];
  const peak = 2 ** (bits - 1) - 1;
  new Samples(file.buffer, header.length * 4).set(samples.map((sample) => silence + sample * peak));
  return file;
}
