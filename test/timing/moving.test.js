import { ActionFloat, CallFunc, DelayTime, Node, RepeatForever, Sequence } from 'copra';
import { describe, expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

const DT = 1 / 64;

function reparent(node, parent) {
  node.removeFromParentAndCleanup(false);
  parent.addChild(node);
}

/** Each kind of work, started so as to call `callback` once in every frame after its first. */
const kinds = {
  update(node, callback) {
    node.update = callback;
    node.scheduleUpdate();
  },
  timer: (node, callback) => node.schedule(callback, DT),
  'tweened action': (node, callback) => node.runAction(new ActionFloat(99, 0, 1, callback)),
  'looping action': (node, callback) =>
    node.runAction(new RepeatForever(new Sequence(new DelayTime(DT), new CallFunc(callback)))),
};

describe.each(Object.keys(kinds))('a node that changes parent within the frame', (kind) => {
  /** Three nodes with the same kind of work. In each frame the middle one's moves `pick(...)`. */
  function callsWhileMoving(pick) {
    const { scene, step } = headlessGame();
    const family = new Node();
    const nodes = [new Node(), new Node(), new Node()];
    const log = [];
    let moving = false;
    scene.addChild(family);
    nodes.forEach((node, i) => {
      family.addChild(node);
      kinds[kind](node, () => {
        log.push(i);
        const moved = pick(nodes, family);
        if (moving && i === 1) reparent(moved, moved.getParent());
      });
    });
    step({ dt: DT });
    log.length = 0;
    moving = true;
    step({ dt: DT, frames: 3 });
    return log.join('');
  }

  test.each([
    ['after its turn', (nodes) => nodes[0]],
    ['in its turn', (nodes) => nodes[1]],
    ['before its turn', (nodes) => nodes[2]],
    ['with its whole family', (_, family) => family],
  ])(`%s, gets one turn of its ${kind}, in the same order`, (_, pick) => {
    expect(callsWhileMoving(pick)).toBe('012012012');
  });
});
