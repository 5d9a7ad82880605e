export {
  type KeyValueStorage,
  type PlatformAdapter,
  type ScratchCanvas,
  setPlatformAdapter,
} from './adapter.ts';
export { readOutside } from './outside.ts';
