import { Component, Node } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';

class Logger extends Component {
  constructor(name, log, update = () => {}) {
    super();
    this.setName(name);
    this.update = () => log.push(name) && update(this);
  }
}

test('a component is found by its name, its class or a base class', () => {
  const node = new Node();
  const logger = new Logger('log', []);
  node.addComponent(logger);
  for (const key of ['log', Logger, Component]) expect(node.getComponent(key)).toBe(logger);
  expect(node.removeComponent(Logger)).toBe(true);
  expect([node.getComponent('log'), logger.getOwner()]).toEqual([null, null]);
});

test('one that is disabled, or removed by an earlier one, is not updated', () => {
  const { scene, step } = headlessGame();
  const log = [];
  scene.addComponent(new Logger('a', log, () => scene.removeComponent('b')));
  for (const name of 'bcd') scene.addComponent(new Logger(name, log));
  scene.getComponent('c').setEnabled(false);
  step();
  expect(log).toEqual(['a', 'd']);
});

test('one that throws does not cost the others their update', () => {
  const { scene, step } = headlessGame();
  const log = [];
  scene.addComponent(new Logger('a', log, () => JSON.parse('{')));
  scene.addComponent(new Logger('b', log));
  expect(step).toThrow(SyntaxError);
  expect(log).toEqual(['a', 'b']);
});

test('one that removes its node ends the round, and both are collected', async () => {
  const { scene, step } = headlessGame();
  const log = [];
  const make = () => {
    const node = new Node();
    node.addComponent(new Logger('a', log, (self) => self.getOwner().removeFromParent()));
    node.addComponent(new Logger('b', log));
    scene.addChild(node);
    step();
    return node;
  };
  expect([await isCollected(make), log]).toEqual([true, ['a']]);
});

test('a second owner, a taken name or something else is refused', () => {
  const [first, second] = [new Node(), new Node()];
  first.setName('ship');
  first.addComponent(new Logger('log', []));
  expect(() => second.addComponent(first.getComponent('log'))).toThrow(/belongs to Node "ship"/);
  expect(() => first.addComponent(new Logger('log', []))).toThrow(/has a "log"/);
  expect(() => first.addComponent({})).toThrow(/expected a Component/);
});

test('init runs once: in create, or else before the component is added', () => {
  let inits = 0;
  class Health extends Component {
    init() {
      inits++;
      this.setName('health');
    }
  }
  const node = new Node();
  const made = Health.create();
  expect(made.getName()).toBe('health');
  node.addComponent(made);
  expect(() => node.addComponent(new Health())).toThrow(/has a "health"/);
  expect(inits).toBe(2);

  class Broken extends Component {
    init = () => false;
  }
  expect(() => Broken.create()).toThrow('init() of Broken returned false');
});
