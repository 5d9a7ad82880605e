export { AudioEngine, type AudioEngineOptions, AudioState } from './audio-engine.ts';
export type { Sound } from '../platform/sound.ts';
