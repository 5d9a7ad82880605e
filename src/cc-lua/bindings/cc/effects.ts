/** Clipping, render textures, particles and transitions. */
import { make } from '../../../cc/base/class.ts';
import { ClippingNode } from '../../../cc/effects/clipping-node.ts';
import { NodeGrid } from '../../../cc/effects/grids.ts';
import { RenderTexture } from '../../../cc/effects/render-texture.ts';
import * as gridTransitions from '../../../cc/effects/transitions.ts';
import { nodeClass } from '../../../cc/nodes/node.ts';
import * as plainTransitions from '../../../cc/transitions/index.ts';
import * as copra from '../../../index.ts';
import { bind, bindEach, needless } from '../bridge/definition.ts';
import { fromFractions, toFractions } from './colors.ts';
import { Scene } from './layers.ts';
import { Node } from './node.ts';

type Channels = [r: number, g: number, b: number, a: number];

class ClippingRectangle extends nodeClass<Omit<copra.ClippingRectangleNode, keyof copra.Node>>(
  copra.ClippingRectangleNode,
) {
  override ctor(region?: copra.RectLike): void {
    if (region) this.setClippingRegion(region);
  }
}

function clear(surface: RenderTexture, ...[r, g, b, a]: Channels): void {
  const color = fromFractions({ r, g, b, a });
  surface.clear(color.r, color.g, color.b, color.a);
}

const { TransitionScene: TransitionClass, ...transitions } = plainTransitions;
const TransitionScene = bind(TransitionClass, Scene, { untyped: 'finish getInScene getDuration' });

/** @internal */
export const effectClasses = {
  TransitionScene,
  ...bindEach({ ...transitions, ...gridTransitions }, TransitionScene),
  NodeGrid: bind(NodeGrid, Node),
  ClippingNode: bind(ClippingNode, Node),
  ClippingRectangleNode: bind(ClippingRectangle, Node),
  RenderTexture: bind(RenderTexture, Node, {
    statics: { create: (width: number, height: number) => make(RenderTexture, width, height) },
    methods: {
      clear(...channels: Channels) {
        clear(this, ...channels);
      },
      beginWithClear(...channels: Channels) {
        clear(this, ...channels);
        this.begin();
      },
      endToLua() {
        this.end();
      },
      setClearColor(color: copra.Rgba) {
        this.setClearColor(fromFractions(color));
      },
      getClearColor() {
        return toFractions(this.getClearColor());
      },
      ...needless(
        'setKeepMatrix',
        'clearDepth',
        'clearStencil',
        'setClearDepth',
        'setClearStencil',
      ),
    },
  }),
};
