/**
 * Filters
 *
 * An `EffectNode` treats all that is under it as one picture, and passes that through a chain of
 * effects.
 */
import {
  assets,
  BlurEffect,
  Color3B,
  ColorMatrixEffect,
  Director,
  EffectNode,
  GlowEffect,
  GreyEffect,
  Label,
  OutlineEffect,
  RepeatForever,
  RotateBy,
  Scene,
  Sprite,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 690, height: 520 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const SEPIA = [
  [0.39, 0.77, 0.19, 0, 0],
  [0.35, 0.69, 0.17, 0, 0],
  [0.27, 0.53, 0.13, 0, 0],
  [0, 0, 0, 1, 0],
].flat();

const grey = new GreyEffect();
const outline = new OutlineEffect(Color3B.WHITE, 2.5);
const glow = new GlowEffect({ r: 80, g: 220, b: 255 }, 6);
const blur = new BlurEffect(3);
const chains = {
  None: [],
  Grey: [grey],
  'Colour matrix': [new ColorMatrixEffect(SEPIA)],
  Outline: [outline],
  Glow: [glow],
  'Outline, blur': [outline, blur],
};

Object.entries(chains).forEach(([name, effects], i) => {
  const node = new EffectNode(...effects);
  node.setPosition(115 + (i % 3) * 225, i < 3 ? 405 : 155);
  node.setScale(1.7);
  const star = new Sprite('star.png');
  star.setPosition(28, -20);
  star.setScale(0.8);
  star.runAction(new RepeatForever(new RotateBy(6, 360)));
  node.addChild(new Sprite('ship.png'));
  node.addChild(star);
  const caption = new Label(name, 'sans-serif', 22);
  caption.setPosition(node.x, node.y - 115);
  scene.addChild(node);
  scene.addChild(caption);
});

const panel = new ControlPanel(director);
panel.slider('Grey', 0, 1, 1, (amount) => grey.setAmount(amount));
panel.slider('Outline', 0, 7, 2.5, (width) => outline.setWidth(width));
panel.slider('Glow', 0, 18, 6, (radius) => glow.setRadius(radius));
panel.slider('Blur', 0, 18, 3, (radius) => blur.setRadius(radius));
