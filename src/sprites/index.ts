export { BlendingNode } from './blending-node.ts';
export { GeometryNode } from './geometry-node.ts';
export { LayerColor } from './layer-color.ts';
export { LayerGradient } from './layer-gradient.ts';
export type { Picture } from './picture.ts';
export { SpriteBatchNode } from './sprite-batch-node.ts';
export { Sprite } from './sprite.ts';
export {
  Animate,
  AnimationFrameDisplayedNotification,
  type DisplayedEventInfo,
} from './animate.ts';
export { FlipX, FlipY } from './sprite-actions.ts';
export { getSlice } from './slice.ts';
export { AnimateWithEvents, type FrameEvent, type FrameListener } from './animate-with-events.ts';
