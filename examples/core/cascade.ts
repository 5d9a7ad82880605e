/**
 * Cascading colour and opacity
 *
 * With cascading on, a parent's colour and opacity multiply those of its children.
 */
import {
  assets,
  Director,
  Label,
  type Node,
  RepeatForever,
  RotateBy,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 480 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

function family(x: number, cascades: boolean): Node {
  const parent = new Sprite('ball.png');
  parent.setPosition(x, 280);
  parent.setScale(2);
  parent.setCascadeColorEnabled(cascades);
  parent.setCascadeOpacityEnabled(cascades);
  parent.runAction(new RepeatForever(new RotateBy(12, 360)));
  for (let i = 0; i < 8; i++) {
    const child = new Sprite('ball.png');
    child.setPosition(
      Vec2.forAngle((i * Math.PI) / 4)
        .scale(60)
        .add({ x: 32, y: 32 }),
    );
    child.setScale(0.5);
    parent.addChild(child);
  }
  const caption = new Label(cascades ? 'Cascading' : 'Not cascading', 'sans-serif', 28);
  caption.setPosition(x, 70);
  scene.addChild(parent);
  scene.addChild(caption);
  return parent;
}

const parents = [family(185, true), family(535, false)];
const fade = (opacity: number): void => parents.forEach((node) => node.setOpacity(opacity));
const tint = (r: number): void => parents.forEach((node) => node.setColor({ r, g: 210, b: 255 }));
fade(220);
tint(70);

const panel = new ControlPanel(director);
panel.slider('Opacity', 0, 255, 220, fade);
panel.slider('Red', 0, 255, 70, tint);
