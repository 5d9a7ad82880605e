import { expect, test } from 'vitest';
import { layerFaults } from '../../scripts/check-layers.js';

test.for([
  ['sprites/a.ts', `import { Node } from '../scene/node.ts';`, null],
  [
    'sprites/a.ts',
    `import type { Label } from '../text/label.ts';`,
    'text is not in a layer under',
  ],
  [
    'sprites/a.ts',
    `export type { Label } from '../text/label.ts';`,
    'text is not in a layer under',
  ],
  [
    'sprites/a.ts',
    `type Label = import('../text/label.ts').Label;`,
    'text is not in a layer under',
  ],
  ['sprites/a.ts', `const load = () => import('../index.ts');`, 'the main entry is not'],
  ['sprites/a.ts', `import { WIDTH } from '../scene/table.ts';`, 'private to scene'],
  ['scene/stage/a.ts', `import { WIDTH } from '../table.ts';`, null],
  ['scene/a.ts', `import type { Action } from '../actions/action.ts';`, null],
  ['scene/a.ts', `import { type Action } from '../actions/action.ts';`, 'actions is not'],
  ['scene/a.ts', `import type { PhysicsBody } from '../physics/body.ts';`, 'physics is not'],
  ['spine/a.ts', `import { Node } from '../index.ts';`, null],
  ['spine/a.ts', `import { Node } from '../scene/node.ts';`, 'only what an entry exports'],
  ['novel/a.ts', '', 'give novel a row'],
])('the layer check on %s: %s', ([path, source, fault]) => {
  expect(layerFaults(path, source)).toEqual(fault ? [expect.stringContaining(fault)] : []);
});
