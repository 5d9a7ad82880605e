// Writes examples/art/audio: node scripts/art/audio.js
import { save } from './studio.js';
import { melody, mix, RATE, tone, wav } from './synthesiser.js';

const BEAT = 0.2;
const TUNE = `E5 . C5 A4 . C5 E5 A5 F5 . C5 A4 . C5 F5 . G5 . E5 C5 . E5 G5 C6 B5 . G5 D5 . B4 D5 .`;
const BASS = `A2 . A3 . A2 . E3 . F2 . F3 . F2 . C3 . C3 . C4 . C3 . G3 . G2 . G3 . G2 . D3 .`;

const theme = mix(
  [
    ...melody(TUNE, BEAT, { wave: 'sine', seconds: 0.55, volume: 0.28, decay: 3 }),
    ...melody(BASS, BEAT, { wave: 'triangle', seconds: 0.38, volume: 0.35, decay: 1 }),
  ],
  32 * BEAT,
);

const files = {
  coin: wav(mix(melody('C6 G6', 0.07, { wave: 'square', seconds: 0.22, volume: 0.22 }))),
  laser: wav(tone({ wave: 'square', from: 1500, to: 180, seconds: 0.25, volume: 0.3 })),
  boom: wav(
    mix([
      [0, tone({ wave: 'noise', from: 3200, to: 160, seconds: 0.8, volume: 0.9 })],
      [0, tone({ from: 110, to: 30, seconds: 0.5, volume: 0.7 })],
    ]),
  ),
  // It has no high notes, so every other sample will do.
  theme: wav(
    theme.filter((_, i) => i % 2 === 0),
    RATE / 2,
  ),
};

for (const [name, bytes] of Object.entries(files)) save(`audio/${name}.wav`, bytes);
