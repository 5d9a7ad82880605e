/** Gestures are hit-tested through any transform. Drag the cards, tap them to turn them, and use the wheel to size them. The strip takes over a drag that starts on one of its buttons. */
import { Color3B, LayerColor, Node } from 'copra';
import type { Setup } from '../gallery/example.ts';

const COLORS = [0xe65555, 0xf0b040, 0x5ac882, 0x558cf0, 0xa070e0];

export default function ({ scene, panel }: Setup): void {
  const say = panel.text('Tap, drag or hover.');
  const box = (i: number, width: number, height: number): Node =>
    new LayerColor(Color3B.fromHex(COLORS[i % COLORS.length]), width, height);

  let top = 0;
  for (let i = 0; i < 5; i++) {
    const card = box(i, 160, 220);
    card.setPosition(120 + i * 140, 330 - Math.abs(i - 2) * 24);
    card.setRotation((i - 2) * 12);
    card.on('enter', () => card.setOpacity(190));
    card.on('leave', () => card.setOpacity(255));
    card.on('press', () => card.setLocalZOrder(++top));
    card.on('tap', () => (card.rotation += 30));
    card.on('drag', ({ delta }) => card.setPosition(card.getPosition().add(delta)));
    card.on('wheel', ({ delta }) => card.setScale(card.getScale() * 0.999 ** delta.y));
    scene.addChild(card);
  }

  const strip = new LayerColor({ r: 50, g: 56, b: 74 }, 20 * 130 + 20, 150);
  strip.on('drag', ({ delta }) => {
    strip.x = Math.min(0, Math.max(strip.x + delta.x, 960 - strip.getContentSize().width));
  });
  scene.addChild(strip);
  for (let i = 0; i < 20; i++) {
    const button = box(i, 110, 110);
    button.setPosition(20 + i * 130, 20);
    button.on('press', () => button.setScale(0.85));
    button.on('release', () => button.setScale(1));
    button.on('cancel', () => button.setScale(1));
    button.on('tap', () => say(`Button ${i + 1} was tapped.`));
    strip.addChild(button);
  }
}
