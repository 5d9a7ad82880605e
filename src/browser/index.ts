export { WebGLView, type WebGLViewOptions } from './webgl-view.ts';
