// The shooter's music and effects: node scripts/art/game/sounds.js
import { save } from '../studio.js';
import { melody, mix, RATE, tone, wav } from '../synthesiser.js';

const CHORDS = {
  Am: 'A2 A3 C4 E4',
  F: 'F2 F3 A3 C4',
  C: 'C3 G3 C4 E4',
  G: 'G2 G3 B3 D4',
  Dm: 'D2 F3 A3 D4',
  E: 'E2 G#3 B3 E4',
  Bb: 'A#2 F3 A#3 D4',
  A: 'A2 A3 C#4 E4',
};

const kick = tone({ from: 170, to: 42, seconds: 0.16, volume: 0.55 });
const snare = tone({ wave: 'noise', from: 4200, to: 1800, seconds: 0.14, volume: 0.3 });
const hat = tone({ wave: 'noise', from: 9000, seconds: 0.035, volume: 0.13 });

/** A loop of bars, each a chord and eight notes of the tune. `beat` is the seconds for one note. */
function song(beat, bars) {
  const parts = bars.flatMap((bar, index) => {
    const [chord, tune] = bar.split(': ');
    const [root, low, middle, high] = CHORDS[chord].split(' ');
    const lead = { wave: 'square', seconds: beat * 2.4, volume: 0.15 };
    const echo = melody(tune, beat, { ...lead, wave: 'sine', volume: 0.07 });
    return [
      ...melody(tune, beat, lead),
      ...echo.map(([start, note]) => [start + 1.5 * beat, note]),
      ...melody(Array(8).fill(root).join(' '), beat, { wave: 'square', volume: 0.2, decay: 1 }),
      ...melody(Array(4).fill(`${low} ${middle} ${high} ${middle}`).join(' '), beat / 2, {
        wave: 'triangle',
        volume: 0.14,
      }),
      ...[kick, hat, snare, hat, kick, kick, snare, hat].map((drum, i) => [i * beat, drum]),
    ].map(([start, sound]) => [start + index * 8 * beat, sound]);
  });
  const samples = mix(parts, bars.length * 8 * beat);
  const halved = samples
    .slice(0, samples.length / 2)
    .map((_, i) => (samples[2 * i] + samples[2 * i + 1]) / 2);
  return wav(halved, RATE / 2, 8);
}

const effect = (...parts) => wav(mix(parts), RATE, 8);
const chime = (notes, beat, seconds) =>
  effect(...melody(notes, beat, { wave: 'square', seconds, volume: 0.4 }));
const blast = (from, seconds) =>
  effect(
    [0, tone({ wave: 'noise', from, to: 140, seconds, volume: 1 })],
    [0, tone({ from: 130, to: 32, seconds: seconds * 0.8, volume: 0.9 })],
  );

const files = {
  flight: song(0.2, [
    'Am: A4 . . E5 . . D5 C5',
    'F: C5 . A4 . . . G4 A4',
    'C: G4 . . E5 . . D5 C5',
    'G: D5 . . . B4 . G4 .',
    'Am: A4 . . E5 . . G5 E5',
    'F: A5 . . F5 . . E5 C5',
    'C: E5 . G5 . E5 . C5 .',
    'G: D5 . . . . . B4 C5',
    'Dm: D5 . F5 . A5 . F5 D5',
    'Am: E5 . . C5 . . A4 .',
    'F: F5 . E5 . C5 . A4 C5',
    'E: B4 . . G#4 . . E4 .',
  ]),
  queen: song(0.175, [
    'Dm: D5 . D5 F5 . D5 G#5 A5',
    'Dm: . . F5 . E5 . D5 .',
    'Bb: D5 . D5 F5 . D5 A5 A#5',
    'A: A5 . . E5 . . C#5 .',
    'Dm: A5 A5 . F5 . D5 . F5',
    'Dm: G5 . F5 . E5 . D5 .',
    'Bb: A#4 . D5 . F5 . A#5 .',
    'A: A5 G5 F5 E5 C#5 . A4 .',
  ]),
  shot: effect([0, tone({ wave: 'triangle', from: 1300, to: 320, seconds: 0.08, volume: 0.8 })]),
  pop: blast(4200, 0.28),
  blast: blast(2400, 0.9),
  gem: effect([0, tone({ from: 1320, seconds: 0.11, volume: 0.8 })]),
  gift: chime('C5 E5 G5 C6', 0.06, 0.2),
  click: chime('A5 E6', 0.035, 0.06),
  hurt: effect([0, tone({ wave: 'square', from: 520, to: 50, seconds: 0.5, volume: 0.7 })]),
  nova: effect(
    [0, tone({ wave: 'noise', from: 300, to: 7000, seconds: 0.8, volume: 0.9, attack: 0.1 })],
    [0, tone({ wave: 'square', from: 70, to: 880, seconds: 0.7, volume: 0.4 })],
  ),
  alarm: effect([0, tone({ wave: 'square', from: 300, to: 620, seconds: 0.55, decay: 0.4 })]),
  fanfare: chime('C5 E5 G5 C6 . G5 C6', 0.11, 0.4),
};

for (const [name, bytes] of Object.entries(files)) save(`game/${name}.wav`, bytes);
