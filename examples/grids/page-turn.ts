/** A book of scenes. Each is live while it turns; turning back takes the same transition, backwards. */
import {
  assets,
  Label,
  LayerGradient,
  RepeatForever,
  RotateBy,
  Scene,
  Sprite,
  TransitionPageTurn,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const PICTURES = ['ship.png', 'star.png', 'heart.png'];
const TINTS = [
  { r: 40, g: 90, b: 190 },
  { r: 200, g: 80, b: 70 },
  { r: 40, g: 150, b: 100 },
];

function illustrate(scene: Scene, page: number): Scene {
  const look = page % PICTURES.length;
  scene.addChild(new LayerGradient({ r: 250, g: 225, b: 170 }, TINTS[look], { x: -1, y: 0 }));
  for (let i = 0; i < 24; i++) {
    const sprite = new Sprite(PICTURES[look]);
    sprite.setPosition(80 + (i % 6) * 160, 80 + Math.floor(i / 6) * 160);
    sprite.runAction(new RepeatForever(new RotateBy(6, 360)));
    scene.addChild(sprite);
  }
  const title = Label.createWithSystemFont(`Page ${page + 1}`, 'serif', 72);
  title.setPosition(480, 320);
  scene.addChild(title);
  return scene;
}

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  let page = 0;

  function turn(by: number): void {
    const next = illustrate(new Scene(), (page += by));
    director.replaceScene(new TransitionPageTurn(2.5, next, by < 0));
  }

  panel.button('back', () => page > 0 && turn(-1));
  panel.button('forward', () => turn(1));
  illustrate(scene, page);
  turn(1);
}
