import { ActionInterval, Blink, DelayTime, Node, RepeatForever, Spawn } from 'copra';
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
