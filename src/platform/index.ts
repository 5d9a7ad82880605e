export { readOutside } from './outside.ts';
export type { View } from './view.ts';
