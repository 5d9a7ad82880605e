/**
 * The API of Cocos2d-JS 3, over copra's. Its nodes are copra's nodes.
 * @module copra/cc
 */
import { expose, type Namespace } from './base/class.ts';
import * as studio from './ccs/index.ts';
import * as widgets from './ccui/index.ts';
import * as effects from './effects/index.ts';
import * as extensions from './extensions/index.ts';
import { essentials } from './namespace.ts';
import * as particles from './particles/index.ts';
import * as tilemap from './tilemap/index.ts';

export const cc: typeof essentials &
  Namespace<typeof effects & typeof extensions & typeof particles & typeof tilemap> = Object.assign(
  essentials,
  expose({ ...effects, ...extensions, ...particles, ...tilemap }),
);
export const ccui: Namespace<typeof widgets> = expose(widgets);
export const ccs: Namespace<typeof studio> = expose(studio);
export { cp } from './cp/index.ts';
