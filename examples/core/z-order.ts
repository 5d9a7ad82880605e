/** Local z orders siblings, and below zero puts a child behind its parent. Global z lifts one node out of the tree. */
import { LayerColor, type Node, type Rgb } from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ scene, panel }: Setup): void {
  function card(name: string, parent: Node, color: Rgb, x: number, y: number, z = 0): Node {
    const node = new LayerColor(color, 240, 240);
    node.setPosition(x, y);
    parent.addChild(node, z, name);
    panel.slider(`${name} local z`, -20, 20, z, (value) => node.setLocalZOrder(value));
    panel.slider(`${name} global z`, -20, 20, 0, (value) => node.setGlobalZOrder(value));
    return node;
  }

  const white = card('white', scene, { r: 235, g: 235, b: 240 }, 300, 220);
  card('red', white, { r: 230, g: 85, b: 85 }, -110, 110, -1);
  card('green', white, { r: 90, g: 200, b: 130 }, 110, -110, 1);
  card('blue', scene, { r: 85, g: 140, b: 240 }, 500, 270);
}
