/** Nightjar, a whole game. Drag, or use the arrows or a gamepad; the guns fire by themselves. It has a page of its own at /game/, and its code is in examples/game/nightjar. */
import { assets } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';
import { startGame } from './nightjar/game.ts';

export default function ({ director, canvas }: Setup): Promise<void> {
  assets.root = art('');
  canvas.focus();
  const loaded = startGame(director);
  director.mainLoop(1 / 60);
  return loaded;
}
