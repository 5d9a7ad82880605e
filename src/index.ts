/**
 * The engine: nodes, actions, input, assets, text, UI and effects.
 * @module copra
 */
export * from './support/index.ts';
export * from './math/index.ts';
export * from './timing/index.ts';
export * from './events/index.ts';
export * from './graphics/index.ts';
export * from './geometry/index.ts';
export * from './formats/index.ts';
export * from './platform/index.ts';
export * from './scene/index.ts';
export * from './assets/index.ts';
export * from './actions/index.ts';
export * from './director/index.ts';
export * from './sprites/index.ts';
export * from './text/index.ts';
export * from './particles/index.ts';
export * from './shapes/index.ts';
export * from './effects/index.ts';
export * from './tilemap/index.ts';
export * from './transitions/index.ts';
export * from './ui/index.ts';
export * from './audio/index.ts';
export * from './browser/index.ts';
