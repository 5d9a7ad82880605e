/**
 * Painting into a texture
 *
 * Drag to paint with one brush sprite. The small copy shows the same `RenderTexture`.
 */
import {
  assets,
  Color3B,
  Director,
  type Point,
  RenderTexture,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 680, height: 600 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const paper = new RenderTexture(600, 540);
paper.setPosition(325, 310);
const copy = new Sprite(paper.getTexture());
copy.setPosition(585, 85);
copy.setScale(0.24);
copy.setRotation(-10);
scene.addChild(paper);
scene.addChild(copy);

const INKS = [Color3B.fromHex(0xff5f7c), Color3B.fromHex(0x24a0f0)];
const brush = new Sprite('glow.png');
brush.setScale(0.6);
let painted = 0;

function paint(dabs: Point[]): void {
  paper.begin();
  for (const dab of dabs) {
    brush.setPosition(dab);
    brush.setColor(INKS[0].lerp(INKS[1], Math.sin(painted++ / 80) ** 2));
    brush.visit();
  }
  paper.end();
}

const clear = (): void => paper.clear(0.96, 0.94, 0.88, 1);
clear();
paint(
  Array.from({ length: 1500 }, (_, i) => {
    const turn = (i / 1500) * 2 * Math.PI;
    return { x: 300 + 230 * Math.sin(3 * turn), y: 270 + 200 * Math.sin(2 * turn) };
  }),
);

let last = Vec2.ZERO;
paper.on('press', ({ local }) => paint([(last = local)]));
paper.on('move', ({ local }) => {
  const steps = Math.ceil(last.distance(local) / 3);
  paint(Array.from({ length: steps }, (_, i) => last.lerp(local, (i + 1) / steps)));
  last = local;
});

const panel = new ControlPanel(director);
panel.button('Clear', clear);
panel.button('Save a PNG', () => paper.saveToFile('painting.png'));
