/**
 * Transform playground
 *
 * Every transform property of a parent and its child. The dot is a node's anchor, and the thin box
 * is its `getBoundingBox()`.
 */
import {
  assets,
  Color3B,
  Director,
  DrawNode,
  type Node,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 540 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

function specimen(picture: string, parent: Node, size: number, x: number, y: number): Node {
  const node = new Sprite(picture);
  node.setContentSize(size, size);
  node.setPosition(x, y);
  node.setRotation(15);
  parent.addChild(node);

  // The box is in the parent's space. The dot is in the scene's, so that nothing squashes it.
  const [box, dot] = [new DrawNode(1.5), new DrawNode()];
  dot.drawDot(Vec2.ZERO, 9, Color3B.BLACK);
  dot.drawDot(Vec2.ZERO, 6, Color3B.WHITE);
  for (const mark of [box, dot]) mark.setGlobalZOrder(100);
  parent.addChild(box);
  scene.addChild(dot);
  director.on('beforeDraw', () => {
    const bounds = node.getBoundingBox();
    box.clear();
    box.drawRect(
      bounds.origin,
      { x: bounds.getMaxX(), y: bounds.getMaxY() },
      { r: 110, g: 198, b: 255 },
    );
    dot.setPosition3D(node.getNodeToWorldTransform().transformPoint(node.getAnchorPointInPoints()));
  });
  return node;
}

const crate = specimen('crate.png', scene, 240, 330, 230);
const nodes = { Parent: crate, Child: specimen('hero.png', crate, 150, 200, 290) };
let node = nodes.Parent;

// Each control is given a function, so it follows changes that another one makes.
const panel = new ControlPanel(director);
panel.choice('Node', ['Parent', 'Child'], (name) => (node = nodes[name]));

type Property =
  | `${'Position' | 'Scale'}${'X' | 'Y' | 'Z'}`
  | `${'RotationSkew' | 'Skew'}${'X' | 'Y'}`
  | `${'Local' | 'Global'}ZOrder`
  | 'Rotation'
  | 'Scale'
  | 'Opacity';

/** A slider for a pair of methods such as `getSkewX` and `setSkewX`. */
function property(name: Property, min: number, max: number): void {
  panel.slider(
    name,
    min,
    max,
    () => node[`get${name}`](),
    (value) => node[`set${name}`](value),
  );
}

/** A slider for each field of a value such as a point or a colour. */
function fields<T>(
  name: string,
  keys: (keyof T & string)[],
  max: number,
  get: () => T,
  set: (value: T) => void,
): void {
  for (const key of keys) {
    const change = (value: number): void => set({ ...get(), [key]: value });
    panel.slider(`${name} ${key}`, 0, max, () => Number(get()[key]), change);
  }
}

property('Rotation', -180, 180);
for (const name of ['PositionX', 'PositionY'] as const) property(name, -200, 720);
fields(
  'Anchor',
  ['x', 'y'],
  1,
  () => node.getAnchorPoint(),
  (to) => node.setAnchorPoint(to),
);
for (const name of ['ScaleX', 'ScaleY', 'Scale', 'ScaleZ'] as const) property(name, -2, 2);
for (const name of ['SkewX', 'SkewY'] as const) property(name, -80, 80);
for (const name of ['RotationSkewX', 'RotationSkewY'] as const) property(name, -180, 180);
fields(
  'Rotation3D',
  ['x', 'y'],
  360,
  () => node.getRotation3D(),
  (to) => node.setRotation3D(to),
);
fields(
  'Size',
  ['width', 'height'],
  500,
  () => node.getContentSize(),
  (to) => node.setContentSize(to),
);
for (const name of ['LocalZOrder', 'GlobalZOrder'] as const) property(name, -20, 20);
fields(
  'Color',
  ['r', 'g', 'b'],
  255,
  () => node.getColor(),
  (to) => node.setColor(to),
);
property('Opacity', 0, 255);
property('PositionZ', -300, 300);
panel.toggle(
  'Visible',
  () => node.isVisible(),
  (on) => node.setVisible(on),
);
panel.toggle(
  'Ignore anchor',
  () => node.isIgnoreAnchorPointForPosition(),
  (on) => node.setIgnoreAnchorPointForPosition(on),
);
