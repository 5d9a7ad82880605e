import { rowOf } from '../scene/node.ts';
import { ANCHOR_X } from '../scene/table.ts';
import { setPair } from '../scene/transform.ts';
import { type CharMap, charMapFont } from './font-source.ts';
import { Label } from './label.ts';

/** A label in a char map, anchored at its bottom left. */
export class LabelAtlas extends Label {
  constructor(text: string, ...charMap: CharMap) {
    super(text, charMapFont(charMap));
    setPair(rowOf(this), 'setAnchorPoint', ANCHOR_X, 0, 0);
  }
}
