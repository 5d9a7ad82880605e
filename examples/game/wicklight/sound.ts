import { AudioEngine, type Node } from 'copra';

/** The volume of each in the mix. */
const EFFECTS = {
  step: 0.15,
  swing: 0.3,
  cut: 0.5,
  squish: 0.5,
  hurt: 0.7,
  letter: 0.2,
  pickup: 0.5,
  fanfare: 0.7,
};

/** Its pitch varies a little, so that a run of them does not tire the ear. */
export function playEffect(source: Node, name: keyof typeof EFFECTS): void {
  const director = source.getDirector()!;
  const pitch = name === 'fanfare' ? 1 : director.random.range(0.9, 1.1);
  AudioEngine.of(director).playEffect(`${name}.wav`, false, pitch, 0, EFFECTS[name]);
}
