export type { CanvasAdapter, CanvasClient, CanvasSize } from './canvas-adapter.ts';
export { UserDefault } from './user-default.ts';
export { type VideoSource, VideoTexture } from './video-texture.ts';
export { type ViewCanvas, WebGLView, type WebGLViewOptions } from './webgl-view.ts';
export { connectToPage } from './worker/connect-to-page.ts';
export { connectWorker } from './worker/connect-worker.ts';
export { prepareDrawing } from './prepare.ts';
