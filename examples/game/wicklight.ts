/**
 * Wicklight
 *
 * A small pixel-art adventure in English and Chinese. Drag or use the arrow keys to walk, and tap
 * or press Space to swing and talk.
 */
import { assets, Director, WebGLView } from 'copra';
import { startGame } from './wicklight/game.ts';

const view = new WebGLView(document.querySelector('canvas')!, { pixelArt: true });
const director = new Director({ view });
view.canvas.focus();

assets.root = 'art/wicklight/';
void startGame(director);
