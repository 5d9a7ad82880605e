export { inspect } from '../../inspector/index.ts';
