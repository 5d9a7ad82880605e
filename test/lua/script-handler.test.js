import { Node } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

test('a node reports its life to its script handler, children entering and leaving first', () => {
  const { scene, step } = headlessGame();
  const log = [];
  const [parent, child] = [new Node(), new Node()];
  parent.addChild(child, 0, 'child');
  for (const node of [parent, child]) {
    node.setScriptHandler({
      handleEvent: (source, event) => log.push(`${source.getName()} ${event}`),
      update: (source, dt) => log.push(`${source.getName()} ${dt}`),
    });
  }
  parent.scheduleUpdate();
  scene.addChild(parent, 0, 'parent');
  step({ dt: 0.5 });
  parent.removeFromParent();
  step();
  expect(log.join(', ')).toBe(
    'child enter, parent enter, child enterTransitionFinish, parent enterTransitionFinish, ' +
      'parent 0.5, child exitTransitionStart, parent exitTransitionStart, ' +
      'child exit, parent exit, parent cleanup, child cleanup',
  );
});

test('a script handler that throws leaves its node running, and one that is removed hears no more', () => {
  const { scene } = headlessGame();
  const node = new Node();
  node.setScriptHandler({
    handleEvent(_, event) {
      if (event === 'enter' || event === 'exit') throw new Error('broken');
    },
  });
  expect(() => scene.addChild(node)).toThrow('broken');
  expect(node.isRunning()).toBe(true);
  node.setScriptHandler(null);
  node.removeFromParent();
  expect(node.isRunning()).toBe(false);
});
