/** Drag to paint with one brush sprite. The small copy shows the same texture, and the strokes come back after a lost context. */
import {
  assets,
  Color3B,
  EventListenerTouchOneByOne,
  type Point,
  RenderTexture,
  Sprite,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const INKS = [Color3B.fromHex(0xf25f5c), Color3B.fromHex(0x247ba0)];

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const canvas = new RenderTexture(640, 560);
  canvas.setPosition(360, 320);
  const copy = new Sprite(canvas.getTexture());
  copy.setPosition(820, 320);
  copy.setScale(0.3);
  copy.setRotation(10);
  scene.addChild(canvas);
  scene.addChild(copy);

  const brush = new Sprite('ball.png');
  brush.setScale(0.3);
  let dabs = Array.from({ length: 1500 }, (_, i): Point => {
    const turn = (i / 1500) * 2 * Math.PI;
    return { x: 320 + 250 * Math.sin(3 * turn), y: 280 + 210 * Math.sin(4 * turn) };
  });

  function paintFrom(first: number): void {
    if (first === 0) canvas.beginWithClear(0.96, 0.94, 0.88, 1);
    else canvas.begin();
    for (let i = first; i < dabs.length; i++) {
      brush.setPosition(dabs[i]);
      brush.setColor(INKS[0].lerp(INKS[1], Math.sin(i / 80) ** 2));
      brush.visit();
    }
    canvas.end();
  }
  paintFrom(0);
  canvas.setRepaintCallback(() => paintFrom(0));

  const listener = new EventListenerTouchOneByOne();
  listener.onTouchBegan = (touch) => canvas.hitTest(touch.getLocation());
  listener.onTouchMoved = (touch) => {
    const from = canvas.convertToNodeSpace(touch.getPreviousLocation());
    const to = canvas.convertTouchToNodeSpace(touch);
    const [first, steps] = [dabs.length, Math.ceil(from.distance(to) / 3)];
    for (let i = 1; i <= steps; i++) dabs.push(from.lerp(to, i / steps));
    paintFrom(first);
  };
  canvas.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, canvas);

  panel.button('clear', () => {
    dabs = [];
    paintFrom(0);
  });
  panel.button('save a PNG', () => canvas.saveToFile('painting.png'));
}
