import { ActionInterval, Blink, DelayTime, Node, RepeatForever, Spawn } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionGame } from './support.js';

/** Calls whichever of `start` and `stop` it is given. */
class Hooked extends ActionInterval {
  constructor(duration, hooks) {
    super(duration);
    this.hooks = hooks;
  }

  startWithTarget(target) {
    super.startWithTarget(target);
    this.hooks.start?.(target);
  }

  update() {}

  stop() {
    this.hooks.stop?.();
  }
}

const faulty = () =>
  new Hooked(9, {
    stop() {
      throw new Error('cannot stop');
    },
  });

test.for([
  ['stopAllActions', ({ node }) => node.stopAllActions(), 1],
  ['stopAllActionsByTag', ({ node }) => node.stopAllActionsByTag(7), 1],
  ['removeAllActions', ({ director }) => director.getActionManager().removeAllActions(), 0],
])('%s stops the rest when one action throws as it stops', ([, stopAll, left]) => {
  const game = actionGame();
  const other = new Node();
  game.scene.addChild(other);
  for (const action of [faulty(), new DelayTime(9)]) game.node.runAction(action).setTag(7);
  other.runAction(new DelayTime(9));
  expect(() => stopAll(game)).toThrow('cannot stop');
  expect(game.director.getActionManager().getNumberOfRunningActions()).toBe(left);
});

test('a spawn stops each of its parts, though one throws', () => {
  const { node, start } = actionGame();
  const spawn = start(new Spawn(faulty(), new Blink(9, 1)));
  expect(node.isVisible()).toBe(false);
  expect(() => node.stopAction(spawn)).toThrow('cannot stop');
  expect(node.isVisible()).toBe(true);
});

test('a spawn starts no more parts once the start of one has stopped it', () => {
  const { node, log, start, step } = actionGame();
  const quitting = new Hooked(1, { start: () => log.length > 0 && node.stopAllActions() });
  start(new RepeatForever(new Spawn(quitting, new Hooked(1, { start: () => log.push('start') }))));
  step({ seconds: 3 });
  expect(log).toEqual(['start']);
});

test('a spawn starts no more parts once the stop of one has stopped it', () => {
  const { node, log, start } = actionGame();
  const quitting = new Hooked(0, { stop: () => node.stopAllActions() });
  start(new Spawn(quitting, new Hooked(1, { start: () => log.push('start') }), new DelayTime(2)));
  expect(log).toEqual([]);
});

test('a tag finds actions in order of starting, however they are tagged again or stopped', () => {
  const edit = fc.tuple(
    fc.constantFrom('start', 'start', 'retag', 'stop', 'stopFirst', 'stopAll'),
    fc.integer({ min: -1, max: 2 }),
    fc.nat(),
  );
  const property = fc.property(fc.array(edit, { maxLength: 60, size: 'max' }), (edits) => {
    const node = new Node();
    const started = [];
    const tagged = (tag) =>
      started.filter((it) => tag >= 0 && it.getTarget() && it.getTag() === tag);
    for (const [kind, tag, index] of edits) {
      const [chosen, before] = [started[index % started.length], tagged(tag)];
      if (kind === 'start') {
        started.push(new DelayTime(9));
        started.at(-1).setTag(tag);
        node.runAction(started.at(-1));
      } else if (kind === 'retag') chosen?.setTag(tag);
      else if (kind === 'stop') node.stopAction(chosen);
      else {
        node[kind === 'stopAll' ? 'stopAllActionsByTag' : 'stopActionByTag'](tag);
        expect(tagged(tag).length).toBe(kind === 'stopAll' ? 0 : before.slice(1).length);
      }
      for (const each of [-1, 0, 1, 2]) {
        expect(node.getActionByTag(each)).toBe(tagged(each)[0] ?? null);
        expect(node.getNumberOfRunningActionsByTag(each)).toBe(tagged(each).length);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('stopping by tag looks at no action with another tag', () => {
  let looks = 0;
  class Watched extends DelayTime {
    getTag() {
      looks++;
      return super.getTag();
    }
  }
  const node = new Node();
  for (let tag = 0; tag < 500; tag++) node.runAction(new Watched(9)).setTag(tag);
  looks = 0;
  for (let tag = 499; tag >= 0; tag--) node.stopActionByTag(tag);
  expect([node.getNumberOfRunningActions(), looks]).toEqual([0, 0]);
});
