export { Ref } from './ref.ts';
