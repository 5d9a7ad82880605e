import { spreadOut } from './layer.ts';
import { Node } from './node.ts';

/** The root of what a director shows. Like a layer, it fills the screen. */
export class Scene extends Node {
  constructor() {
    super();
    spreadOut(this);
  }

  override getScene(): Scene {
    return super.getScene() ?? this;
  }
}
