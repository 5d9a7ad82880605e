import { AudioEngine, type Director, type Node } from 'copra';
import { saved } from './saved.ts';

/** The volume of each in the mix. */
const EFFECTS = {
  shot: 0.09,
  pop: 0.4,
  blast: 0.8,
  gem: 0.2,
  gift: 0.6,
  hurt: 0.8,
  nova: 0.8,
  alarm: 0.4,
  fanfare: 0.7,
  click: 0.4,
};
const SONGS = ['flight', 'queen'] as const;

const fileOf = (name: string): string => `game/${name}.wav`;

export const SOUND_FILES = [...Object.keys(EFFECTS), ...SONGS].map(fileOf);

export function playEffect(source: Node, name: keyof typeof EFFECTS, pitch = 1): void {
  AudioEngine.of(source.getDirector()!).playEffect(fileOf(name), false, pitch, 0, EFFECTS[name]);
}

/** Null fades the music out. */
export function playMusic(director: Director, name: (typeof SONGS)[number] | null): void {
  const audio = AudioEngine.of(director);
  if (name) audio.playBackgroundMusic(fileOf(name), true, 0.6);
  else audio.stopBackgroundMusic(1.2);
}

export function applyVolumes(director: Director): void {
  const audio = AudioEngine.of(director);
  audio.setBackgroundMusicVolume(saved.music / 100);
  audio.setEffectsVolume(saved.effects / 100);
}
