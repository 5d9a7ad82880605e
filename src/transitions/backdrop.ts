import { unpackColor } from '../math/color.ts';
import type { Node } from '../scene/node.ts';
import { LayerColor } from '../sprites/layer-color.ts';
import * as internal from '../support/internal.ts';

/**
 * Adds a scene's stand-in to a running node, over the clear colour. The scene beneath then shows only
 * where that node cuts this one away, and not wherever this one draws nothing.
 */
export function addWithBackdrop(parent: Node, card: Node): void {
  parent.addChild(new LayerColor(unpackColor(parent.getDirector()![internal.drawList].clearColor)));
  parent.addChild(card);
}
