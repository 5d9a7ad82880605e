/**
 * Nightjar
 *
 * A whole shooter, with menus, music, fourteen waves and a boss. Drag, or use the arrow keys or a
 * gamepad; the guns fire by themselves.
 */
import { assets, Director, WebGLView } from 'copra';
import { startGame } from './nightjar/game.ts';
import { FOCUS_LOST } from './nightjar/screens/play.ts';

const view = new WebGLView(document.querySelector('canvas')!, { maxPixelRatio: 2 });
const director = new Director({ view });
view.canvas.focus();
// As input, so that a recording has it too.
window.onblur = () => director.input.send({ type: 'custom', name: FOCUS_LOST });

assets.root = 'art/';
void startGame(director);
