import { Director, WebGLView } from 'copra';
import { GameScene } from './game-scene.ts';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ designSize: { width: 960, height: 640 }, view });
director.runWithScene(new GameScene());
