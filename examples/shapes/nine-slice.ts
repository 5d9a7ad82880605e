/**
 * Nine-slice and tiling sprites
 *
 * A `Scale9Sprite` stretches only in the middle, so its corners keep their shape. A `TilingSprite`
 * repeats its picture. All of these come from one atlas.
 */
import {
  assets,
  Director,
  Label,
  type Node,
  Rect,
  Scale9Sprite,
  Scene,
  Sprite,
  TilingSprite,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 600 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const sliced = new Scale9Sprite('panel.png', new Rect(28, 28, 40, 40));
const button = new Scale9Sprite('button.png', new Rect(20, 20, 56, 8));
button.setAnchorPoint(0, 0);
button.setPosition(24, 24);
sliced.addChild(button);
const plain = new Sprite('panel.png');
const floor = new TilingSprite('crate.png', { width: 660, height: 140 });

function show(node: Node, name: string, x: number, y: number, drop: number): void {
  const caption = new Label(name, 'sans-serif', 24);
  caption.setPosition(x, y - drop);
  node.setPosition(x, y);
  scene.addChild(node);
  scene.addChild(caption);
}
show(sliced, 'Scale9Sprite', 190, 430, 175);
show(plain, 'Sprite', 530, 430, 175);
show(floor, 'TilingSprite', 360, 135, 100);

let time = 0;
scene.schedule((dt) => {
  time += dt;
  const size = { width: 240 + 80 * Math.sin(time), height: 210 + 80 * Math.cos(time * 1.3) };
  sliced.setContentSize(size);
  plain.setContentSize(size);
  button.setContentSize(size.width - 48, 56);
  floor.setTileOffset(time * 40, time * 15);
});

new ControlPanel(director).slider('Tile scale', 0.2, 4, 1, (scale) => floor.setTileScale(scale));
