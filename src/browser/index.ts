export { UserDefault } from './user-default.ts';
export { WebGLView, type WebGLViewOptions } from './webgl-view.ts';
