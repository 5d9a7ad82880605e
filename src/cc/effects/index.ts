export { ClippingNode } from './clipping-node.ts';
export * from './grids.ts';
export * from './render-texture.ts';
export * from './shaders.ts';
export * from './transitions.ts';
