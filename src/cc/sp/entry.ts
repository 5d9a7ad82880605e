/**
 * `sp`, apart from `copra/cc` because it needs Spine's runtime to be installed.
 * @module copra/cc/sp
 */
import { expose, type Namespace } from '../base/class.ts';
import * as members from './index.ts';

export const sp: Namespace<typeof members> = expose(members);
