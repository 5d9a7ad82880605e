import { SpriteBatchNode } from '../sprites/sprite-batch-node.ts';

/** For code from Cocos: emitters batch without it, so it is a plain parent, as `SpriteBatchNode` is. */
export class ParticleBatchNode extends SpriteBatchNode {}
