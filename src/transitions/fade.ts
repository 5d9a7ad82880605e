import type { FiniteTimeAction } from '../actions/action.ts';
import { FadeIn, FadeOut } from '../actions/color.ts';
import { Hide, Show } from '../actions/instant.ts';
import type { Rgb } from '../math/color.ts';
import type { Node } from '../scene/node.ts';
import type { Scene } from '../scene/scene.ts';
import { LayerColor } from '../sprites/layer-color.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

/** Fades the old scene to a colour, black by default, and the new one from it. */
export class TransitionFade extends TransitionScene {
  readonly #veil = new LayerColor();

  constructor(duration: number, scene: Scene, color?: Rgb) {
    super(duration, scene);
    if (color) this.#veil.setColor(color);
  }

  protected play(outgoing: Node, incoming: Node): FiniteTimeAction {
    const half = this.getDuration() / 2;
    const veil = this.#veil;
    veil.setOpacity(0);
    this.addChild(veil);
    incoming.setVisible(false);
    const swap = [on(outgoing, new Hide()), on(incoming, new Show())];
    return on(veil, new FadeIn(half), ...swap, new FadeOut(half));
  }
}
