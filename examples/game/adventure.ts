/** Wicklight, a small pixel-art adventure in English and Chinese. Drag or use the arrows to walk, and tap or press Space to swing and talk. It has a page of its own at /game/wicklight/, and its code is in examples/game/wicklight. */
import { assets } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';
import { startGame } from './wicklight/game.ts';

export default function ({ director, canvas }: Setup): Promise<void> {
  // The gallery's examples share one store.
  const { root } = assets;
  director.on('destroy', () => (assets.root = root));
  assets.unloadAll();
  assets.root = art('wicklight/');

  canvas.focus();
  const loaded = startGame(director);
  director.mainLoop(1 / 60);
  return loaded;
}
