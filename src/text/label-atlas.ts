import { rowOf } from '../scene/node.ts';
import { setAnchorPoint } from '../scene/transform.ts';
import { type CharMap, charMapFont } from './font-source.ts';
import { Label } from './label.ts';

/** A label in a char map, anchored at its bottom left. */
export class LabelAtlas extends Label {
  constructor(text: string, ...charMap: CharMap) {
    super(text, charMapFont(charMap));
    setAnchorPoint(rowOf(this), 0, 0);
  }
}
