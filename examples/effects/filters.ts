/** An EffectNode treats its subtree as one picture: plain, grey and sepia above; outline, glow, and outline then blur below. */
import {
  assets,
  BlurEffect,
  Color3B,
  ColorMatrixEffect,
  EffectNode,
  GlowEffect,
  GreyEffect,
  OutlineEffect,
  RepeatForever,
  RotateBy,
  Sprite,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const SEPIA = [
  [0.39, 0.77, 0.19, 0, 0],
  [0.35, 0.69, 0.17, 0, 0],
  [0.27, 0.53, 0.13, 0, 0],
  [0, 0, 0, 1, 0],
].flat();

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const grey = new GreyEffect();
  const outline = new OutlineEffect(Color3B.WHITE, 2.5);
  const glow = new GlowEffect({ r: 80, g: 220, b: 255 }, 6);
  const blur = new BlurEffect(3);
  const chains = [[], [grey], [new ColorMatrixEffect(SEPIA)], [outline], [glow], [outline, blur]];

  chains.forEach((effects, i) => {
    const node = new EffectNode(...effects);
    node.setPosition(170 + (i % 3) * 310, i < 3 ? 470 : 170);
    node.setScale(1.7);
    const star = new Sprite('star.png');
    star.setPosition(38, -22);
    star.runAction(new RepeatForever(new RotateBy(6, 360)));
    node.addChild(new Sprite('ship.png'));
    node.addChild(star);
    scene.addChild(node);
  });

  panel.slider('grey', 0, 1, 1, (amount) => grey.setAmount(amount));
  panel.slider('outline', 0, 7, 2.5, (width) => outline.setWidth(width));
  panel.slider('glow', 0, 18, 6, (radius) => glow.setRadius(radius));
  panel.slider('blur', 0, 18, 3, (radius) => blur.setRadius(radius));
}
