/**
 * Clipping and masks
 *
 * A `ClippingNode` shows its children through a stencil, which may be a picture or a drawing, and
 * may be inverted. A `ClippingRectangleNode` needs no stencil.
 */
import {
  assets,
  ClippingNode,
  ClippingRectangleNode,
  Color3B,
  Director,
  DrawNode,
  EaseSineInOut,
  Label,
  MoveBy,
  type Node,
  Rect,
  RepeatForever,
  RotateBy,
  Scene,
  Sequence,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 640 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load([
  { name: 'art/core/sprites@3x.plist', resolution: 3 },
  'art/views/dusk.webp',
  'art/views/noon.webp',
]);

/** A landscape that drifts from side to side. */
function landscape(name: string): Node {
  const sprite = new Sprite(`art/views/${name}.webp`);
  sprite.setScale(0.32);
  sprite.setPositionX(-60);
  const drift = new EaseSineInOut(new MoveBy(4, { x: 120, y: 0 }));
  sprite.runAction(new RepeatForever(new Sequence(drift, drift.reverse())));
  return sprite;
}

function shaped(picture: string, scale: number): ClippingNode {
  const stencil = new Sprite(picture);
  stencil.setScale(scale);
  const clip = new ClippingNode(stencil);
  clip.setAlphaThreshold(0.5);
  return clip;
}

const star = shaped('star.png', 4.4);
star.getStencil()!.runAction(new RepeatForever(new RotateBy(12, 360)));
star.addChild(landscape('dusk'));

const disc = new DrawNode();
disc.drawDot(Vec2.ZERO, 120, Color3B.WHITE);
const porthole = new ClippingNode(disc);
porthole.addChild(landscape('noon'));

const heart = shaped('heart.png', 3);
heart.setInverted(true);
heart.addChild(landscape('noon'));
const framed = new ClippingRectangleNode(new Rect(-125, -110, 250, 220));
framed.addChild(heart);

const tilted = new ClippingRectangleNode(new Rect(-115, -90, 230, 180));
tilted.setRotation(12);
tilted.addChild(landscape('dusk'));

const clips = { 'A picture': star, 'A drawing': porthole, Inverted: framed, 'A rectangle': tilted };
Object.entries(clips).forEach(([name, clip], i) => {
  clip.setPosition(165 + (i % 2) * 310, i < 2 ? 495 : 180);
  const caption = new Label(name, 'sans-serif', 22);
  caption.setPosition(clip.x, clip.y - 148);
  scene.addChild(clip);
  scene.addChild(caption);
});

const panel = new ControlPanel(director);
panel.slider('Threshold', 0, 1, 0.5, (threshold) => star.setAlphaThreshold(threshold));
panel.slider('Tilt', -45, 45, 12, (degrees) => tilted.setRotation(degrees));
panel.toggle('Invert the heart', true, (inverted) => heart.setInverted(inverted));
