import type { Node, Point, Sprite } from '../index.ts';
import type { NodeData } from './format/model.ts';

type Flippable = Node & Pick<Sprite, 'setFlippedX' | 'setFlippedY'>;

export function isFlippable(node: Node): node is Flippable {
  return 'setFlippedX' in node;
}

/** What multiplies a node's scale: a node that cannot be flipped is mirrored by that. */
export function mirrorOf(node: Node, { flipX, flipY }: NodeData): Point {
  return isFlippable(node) ? { x: 1, y: 1 } : { x: flipX ? -1 : 1, y: flipY ? -1 : 1 };
}
