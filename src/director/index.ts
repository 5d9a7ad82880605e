export {
  Director,
  type DirectorMoment,
  type DirectorOptions,
  type FrameStats,
} from './director.ts';
export { type Drawn, type DrawnScope, type DrawnShape, readDrawList } from './drawn.ts';
export type { Input } from './input.ts';
export { parseRecording } from './replay/parse.ts';
export { Playback } from './replay/playback.ts';
export { Recorder } from './replay/recorder.ts';
export type { RecordedStep, Recording } from './replay/recording.ts';
export type { TransitionMaker } from './scene-stack.ts';
export { ResolutionPolicy } from './screen.ts';
export { SimulatedPlayer } from './simulated-player.ts';
