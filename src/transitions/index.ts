export * from './cross-fade.ts';
export * from './fade.ts';
export * from './flip.ts';
export * from './grid.ts';
export * from './progress.ts';
export * from './slide.ts';
export { TransitionScene } from './transition-scene.ts';
export * from './zoom.ts';
