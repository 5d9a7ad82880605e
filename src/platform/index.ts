export {
  type KeyValueStorage,
  type PlatformAdapter,
  type ScratchCanvas,
  setPlatformAdapter,
} from './adapter.ts';
export type { AudioBus, AudioOutput, AudioVoice } from './audio-output.ts';
export { readOutside } from './outside.ts';
