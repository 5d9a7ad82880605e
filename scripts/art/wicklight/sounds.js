import { melody, mix, RATE, tone, wav } from '../synthesiser.js';

const effect = (...parts) => wav(mix(parts), RATE, 8);
const sweep = (wave, from, to, seconds) => effect([0, tone({ wave, from, to, seconds })]);
const chime = (notes, beat) => effect(...melody(notes, beat, { wave: 'triangle', seconds: 0.4 }));

const BEAT = 0.3;
const TUNE = `E5 . G5 A5 . G5 E5 . D5 . E5 G5 . . . . C5 . D5 E5 . G5 E5 D5 A4 . C5 D5 . . . .`;
const BASS = `A2 E3 A3 E3 A2 E3 C4 E3 G2 D3 G3 D3 G2 D3 B3 D3 F2 C3 F3 C3 F2 C3 A3 C3 D3 A3 D4 A3 E3 B3 E4 B3`;
const song = mix(
  [
    ...melody(TUNE, BEAT, { wave: 'triangle', seconds: 1, volume: 0.35 }),
    ...melody(BASS, BEAT, { wave: 'triangle', seconds: 0.6, volume: 0.3 }),
  ],
  32 * BEAT,
);

/** Whole cycles in a second, so that it loops without a click. */
const hum = Float32Array.from({ length: RATE }, (_, i) => {
  const sine = (hertz) => Math.sin((2 * Math.PI * hertz * i) / RATE);
  return 0.3 * (sine(220) + sine(223) + sine(330) / 2);
});

export const sounds = {
  step: sweep('noise', 900, 400, 0.05),
  swing: sweep('noise', 1500, 6000, 0.12),
  cut: sweep('noise', 5000, 900, 0.2),
  squish: sweep('square', 420, 90, 0.16),
  hurt: sweep('square', 240, 60, 0.35),
  letter: sweep('triangle', 330, 300, 0.05),
  pickup: chime('E5 A5', 0.07),
  fanfare: chime('A4 C5 E5 A5 . E5 A5', 0.09),
  hum: wav(hum),
  song: wav(
    song.filter((_, i) => i % 2 === 0),
    RATE / 2,
    8,
  ),
};
