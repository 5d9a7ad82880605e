export { Color4F } from './color4f.ts';
export { DrawNode, type LineCap, type LineJoin } from './draw-node.ts';
