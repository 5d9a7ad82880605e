/** A turning star as a stencil, a heart cut out by an inverted one, and a tilted rectangle around a list that scrolls. */
import {
  assets,
  ClippingNode,
  ClippingRectangleNode,
  LayerGradient,
  MoveBy,
  Node,
  Rect,
  RepeatForever,
  RotateBy,
  Sequence,
  Sprite,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

/** Coins on a gradient, drifting up and down. */
function wares(): Node {
  const node = new Node();
  const ground = new LayerGradient({ r: 240, g: 110, b: 130 }, { r: 80, g: 120, b: 240 });
  ground.setContentSize(320, 480);
  ground.setPosition(-160, -300);
  node.addChild(ground);
  for (let i = 0; i < 35; i++) {
    const coin = new Sprite(`coin_${i % 8}.png`);
    coin.setPosition((i % 5) * 64 - 128, Math.floor(i / 5) * 64 - 250);
    node.addChild(coin);
  }
  const drift = new MoveBy(3, { x: 0, y: 120 });
  node.runAction(new RepeatForever(new Sequence(drift, drift.reverse())));
  return node;
}

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  function place<T extends Node>(node: T, x: number, content: Node): T {
    node.setPosition(x, 320);
    node.addChild(content);
    scene.addChild(node);
    return node;
  }
  function shaped(picture: string, scale: number): ClippingNode {
    const stencil = new Sprite(picture);
    stencil.setScale(scale);
    const clip = new ClippingNode(stencil);
    clip.setAlphaThreshold(0.5);
    return clip;
  }

  const star = place(shaped('star.png', 4.6), 165, wares());
  star.getStencil()!.runAction(new RepeatForever(new RotateBy(12, 360)));

  const heart = shaped('heart.png', 3);
  heart.setInverted(true);
  heart.addChild(wares());
  place(new ClippingRectangleNode(new Rect(-130, -170, 260, 340)), 470, heart);

  const list = place(new ClippingRectangleNode(new Rect(-110, -150, 220, 300)), 790, wares());
  list.setRotation(12);

  panel.toggle('invert the heart', true, (inverted) => heart.setInverted(inverted));
  panel.slider('alpha threshold', 0, 1, 0.5, (threshold) => star.setAlphaThreshold(threshold));
  panel.slider('tilt', -45, 45, 12, (degrees) => list.setRotation(degrees));
}
