/** Every transform property of a parent and its child. The dot is the anchor, the thin box `getBoundingBox()`. */
import { Color3B, LayerColor, Mat4, type Node, type Rect, type Rgb } from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ director, scene, panel }: Setup): void {
  function specimen(
    name: string,
    parent: Node,
    color: Rgb,
    size: number,
    x: number,
    y: number,
  ): Node {
    const node = new LayerColor(color, size * 1.5, size);
    node.setIgnoreAnchorPointForPosition(false);
    node.setPosition(x, y);
    node.setRotation(15);
    parent.addChild(node);

    const anchor = new LayerColor(Color3B.WHITE, 10, 10);
    anchor.setIgnoreAnchorPointForPosition(false);
    node.addChild(anchor, 1);
    const edges = [0, 1, 2, 3].map(() => new LayerColor(color, 0, 0));
    for (const edge of edges) parent.addChild(edge, 1);
    director.on('beforeDraw', () => {
      anchor.setPosition(node.getAnchorPointInPoints());
      outline(edges, node.getBoundingBox());
    });

    panel.heading(name);
    addControls(node);
    return node;
  }

  function addControls(node: Node): void {
    /** A slider for a pair of methods such as `getSkewX` and `setSkewX`. */
    function number(name: NumberName, min: number, max: number): void {
      panel.slider(name, min, max, node[`get${name}`](), (value) => node[`set${name}`](value));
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
        panel.slider(`${name} ${key}`, 0, max, Number(get()[key]), (value) =>
          set({ ...get(), [key]: value }),
        );
      }
    }

    number('PositionX', -200, 960);
    number('PositionY', -200, 640);
    number('PositionZ', -400, 400);
    for (const name of ['Rotation', 'RotationSkewX', 'RotationSkewY'] as const)
      number(name, -180, 180);
    for (const name of ['Scale', 'ScaleX', 'ScaleY', 'ScaleZ'] as const) number(name, -2, 2);
    for (const name of ['SkewX', 'SkewY'] as const) number(name, -80, 80);
    for (const name of ['LocalZOrder', 'GlobalZOrder'] as const) number(name, -20, 20);
    number('Opacity', 0, 255);
    fields(
      'Rotation3D',
      ['x', 'y'],
      360,
      () => node.getRotation3D(),
      (value) => node.setRotation3D(value),
    );
    fields(
      'Anchor',
      ['x', 'y'],
      1,
      () => node.getAnchorPoint(),
      (value) => node.setAnchorPoint(value),
    );
    fields(
      'Size',
      ['width', 'height'],
      500,
      () => node.getContentSize(),
      (value) => node.setContentSize(value),
    );
    fields(
      'Color',
      ['r', 'g', 'b'],
      255,
      () => node.getColor(),
      (value) => node.setColor(value),
    );
    panel.slider('Additional x', -200, 200, 0, (x) =>
      node.setAdditionalTransform(Mat4.createTranslation(x, 0)),
    );
    panel.toggle('Visible', true, (on) => node.setVisible(on));
    panel.toggle('Ignore anchor', false, (on) => node.setIgnoreAnchorPointForPosition(on));
    panel.toggle('Cascade opacity', false, (on) => node.setCascadeOpacityEnabled(on));
    panel.toggle('Cascade color', false, (on) => node.setCascadeColorEnabled(on));
  }

  const parent = specimen('Parent', scene, { r: 85, g: 140, b: 240 }, 220, 440, 300);
  specimen('Child', parent, { r: 244, g: 184, b: 96 }, 100, 320, 210);
}

type NumberName =
  | `Position${'X' | 'Y' | 'Z'}`
  | `Scale${'' | 'X' | 'Y' | 'Z'}`
  | `${'RotationSkew' | 'Skew'}${'X' | 'Y'}`
  | `${'Local' | 'Global'}ZOrder`
  | 'Rotation'
  | 'Opacity';

/** Lays four thin layers along the edges of a box. */
function outline(edges: Node[], box: Rect): void {
  edges.forEach((edge, i) => {
    edge.setPosition(i === 1 ? box.getMaxX() : box.x, i === 3 ? box.getMaxY() : box.y);
    edge.setContentSize(i < 2 ? 2 : box.width + 2, i < 2 ? box.height + 2 : 2);
  });
}
