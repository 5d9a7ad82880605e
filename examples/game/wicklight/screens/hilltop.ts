import { Node } from 'copra';
import { standingSprite } from '../look.ts';
import { Sparks } from '../world/sparks.ts';

/** The beacon among dark trees, along the bottom of the title and the ending. */
export function makeHilltop({ isLit }: { isLit: boolean }): Node {
  const hilltop = new Node();
  hilltop.setPositionNormalized({ x: 0.5, y: 0 });
  hilltop.setScale(2);
  for (let i = -10; i <= 10; i++) {
    const tree = standingSprite('tree', i * 17, Math.abs(i) * 2 - 26 - (i & 1) * 4);
    tree.setColor({ r: 90, g: 110, b: 170 });
    hilltop.addChild(tree, i & 1);
  }
  hilltop.addChild(standingSprite('beacon', 0, -1), -1);

  if (isLit) {
    const sparks = new Sparks();
    sparks.schedule(() => sparks.rise({ x: 0, y: 20 }), 0.04);
    hilltop.addChild(sparks);
    hilltop.addChild(standingSprite('ember', 0, 17), -2);
  }
  return hilltop;
}
