export {
  Director,
  type DirectorMoment,
  type DirectorOptions,
  type FrameStats,
} from './director.ts';
export { type Drawn, type DrawnScope, type DrawnShape, readDrawList } from './drawn.ts';
export { ResolutionPolicy } from './screen.ts';
