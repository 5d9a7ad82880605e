/** The game, alone on a page. */
import { assets, Director, WebGLView } from 'copra';
import { startGame } from './game.ts';

const canvas = document.querySelector('canvas')!;
const director = new Director({ view: new WebGLView(canvas, { pixelArt: true }) });
canvas.focus();
assets.root = '../../art/wicklight/';
await startGame(director);
