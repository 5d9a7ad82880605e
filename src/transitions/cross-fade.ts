import type { FiniteTimeAction } from '../actions/action.ts';
import { FadeIn } from '../actions/color.ts';
import {
  beginOffscreen,
  beginScreenSpace,
  drawOffscreen,
  releaseOffscreen,
} from '../effects/offscreen.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Node, rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { setScope } from '../scene/scope.ts';
import { packedTint } from '../scene/tint.ts';
import { plainShader } from '../webgl/shading.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

/** One picture laid over the other would be wrong wherever either is not opaque. */
const MIX = `uniform sampler2D uOld;
vec4 shade() { return mix(texture(uOld, vUv), sampleTexture(vUv), vColor.a); }`;

/** The old scene dissolves into the new one. */
export class TransitionCrossFade extends TransitionScene {
  protected override arrange(outgoing: Node, incoming: Node): void {
    let old: Texture2D;
    let coming: Texture2D;
    const uniforms: Record<string, Texture2D> = {};
    const shader = plainShader(MIX, uniforms);
    const show = (renderer: Renderer): void => {
      uniforms.uOld = old;
      beginScreenSpace(renderer);
      drawOffscreen(renderer, coming, shader).color = packedTint(rowOf(incoming));
      renderer.endScope();
      releaseOffscreen(renderer, coming);
      releaseOffscreen(renderer, old);
    };
    this.addChild(captured(outgoing, (texture) => (old = texture)));
    this.addChild(captured(incoming, (texture) => (coming = texture), show));
  }

  /** The stand-in's opacity does not cascade, so it serves as the new scene's share. */
  protected play(_outgoing: Node, incoming: Node): FiniteTimeAction {
    incoming.setOpacity(0);
    return on(incoming, new FadeIn(this.getDuration()));
  }
}

/** A parent that draws a stand-in off screen. */
function captured(
  card: Node,
  take: (texture: Texture2D) => void,
  close?: (renderer: Renderer) => void,
): Node {
  const node = new Node();
  node.addChild(card);
  setScope(rowOf(node), {
    culls: true,
    open: (renderer) => take(beginOffscreen(renderer).texture),
    close,
  });
  return node;
}
