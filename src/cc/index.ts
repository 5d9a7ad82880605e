/**
 * The API of Cocos2d-JS 3, over copra's. Its nodes are copra's nodes.
 * @module copra/cc
 */
import { essentials } from './namespace.ts';

export const cc = essentials;
