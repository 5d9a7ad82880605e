/** Drag to paint with one brush sprite. The small copy shows the same texture. */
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
  let painted = 0;

  function paint(dabs: Point[]): void {
    canvas.begin();
    for (const dab of dabs) {
      brush.setPosition(dab);
      brush.setColor(INKS[0].lerp(INKS[1], Math.sin(painted++ / 80) ** 2));
      brush.visit();
    }
    canvas.end();
  }
  const clear = (): void => canvas.clear(0.96, 0.94, 0.88, 1);

  clear();
  paint(
    Array.from({ length: 1500 }, (_, i) => {
      const turn = (i / 1500) * 2 * Math.PI;
      return { x: 320 + 250 * Math.sin(3 * turn), y: 280 + 210 * Math.sin(4 * turn) };
    }),
  );

  const listener = new EventListenerTouchOneByOne();
  listener.onTouchBegan = (touch) => canvas.hitTest(touch.getLocation());
  listener.onTouchMoved = (touch) => {
    const from = canvas.convertToNodeSpace(touch.getPreviousLocation());
    const to = canvas.convertTouchToNodeSpace(touch);
    const steps = Math.ceil(from.distance(to) / 3);
    paint(Array.from({ length: steps }, (_, i) => from.lerp(to, (i + 1) / steps)));
  };
  canvas.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, canvas);

  panel.button('clear', clear);
  panel.button('save a PNG', () => canvas.saveToFile('painting.png'));
}
