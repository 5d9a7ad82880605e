import { clamp, ImageView, type Node, Sprite, Text, TextField } from '../../index.ts';
import { ComExtensionData } from '../com-extension-data.ts';
import { mirrorOf } from '../flips.ts';
import type { KeyValues, Property } from '../format/model.ts';
import type { StudioScene } from '../scene.ts';

/** @param keyFrame The frame of the key that the value is from. */
export type Setter<Value> = (value: Value, keyFrame: number) => void;

/** An ease may overshoot. */
const byte = (value: number): number => clamp(Math.trunc(value), 0, 255);

/** Each gives the function that shows one property of a node. */
export const SETTERS: {
  readonly [P in Exclude<Property, 'event' | 'inner'>]: (
    node: Node,
    scene: StudioScene,
  ) => Setter<KeyValues[P]>;
} = {
  position: (node) => (v) => node.setPosition(v[0], v[1]),
  anchor: (node) => (v) => node.setAnchorPoint(v[0], v[1]),
  opacity: (node) => (v) => node.setOpacity(byte(v[0])),
  visible: (node) => (visible) => node.setVisible(visible),
  zOrder: (node) => (z) => node.setLocalZOrder(z),

  scale(node) {
    const { x, y } = mirrorOf(node, ComExtensionData.of(node)!.data);
    return (v) => node.setScale(v[0] * x, v[1] * y);
  },

  rotation: (node) => (v) => {
    node.setRotationSkewX(v[0]);
    node.setRotationSkewY(v[1]);
  },

  skew: (node) => (v) => {
    node.setSkewX(v[0]);
    node.setSkewY(v[1]);
  },

  color(node, { data }) {
    // The colour of a field, and from Studio 2 on of a text, is that of its letters.
    const isText = node instanceof TextField || (node instanceof Text && data.format === 2);
    return (v) => {
      const color = { r: byte(v[0]), g: byte(v[1]), b: byte(v[2]) };
      if (isText) node.setTextColor(color);
      else node.setColor(color);
    };
  },

  picture: (node, scene) => (picture) => {
    const frame = scene.fileOf(picture);
    if (frame && node instanceof Sprite) node.setSpriteFrame(frame);
    else if (frame && node instanceof ImageView) node.loadTexture(frame);
  },

  blend: (node) => (blend) => (node as Partial<Sprite>).setBlendFunc?.(blend),
};
