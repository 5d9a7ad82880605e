/**
 * The API of Cocos2d-JS 3, over copra's. Its nodes are copra's nodes.
 * @module copra/cc
 */
export { cc } from './namespace.ts';
