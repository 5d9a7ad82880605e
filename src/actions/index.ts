export { Action } from './action.ts';
