import { MoveBy } from 'copra';
import { cc } from 'copra/cc';
import { expect, test } from 'vitest';
import { oldGame } from './support.js';

test('easing and repeating change the action itself', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  const move = cc.moveBy(1, 100, 0);
  move.easing(cc.easeIn(2));
  expect(move.repeat(2)).toBe(move);
  node.runAction(move);
  step(31);
  expect(node.x).toBeCloseTo(25);
  step(100);
  expect([Math.round(node.x), move.isDone()]).toEqual([200, true]);
});

test('an action can be run again, be a part twice, and leaves one node for another', async () => {
  const { add, step } = await oldGame();
  const [first, second] = [add(new cc.Node()), add(new cc.Node())];
  const move = cc.moveBy(0.1, cc.p(10, 0));
  const twice = cc.sequence(move, move, null);
  first.runAction(twice);
  second.runAction(twice);
  step(20);
  second.runAction(twice);
  step(20);
  expect([first.x, Math.round(second.x)]).toEqual([0, 40]);
});

test('a callback gets its target, the node and its data, even after one that removed the node', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  const heard = [];
  function note(sender, data) {
    heard.push(this.name, sender === node, data);
  }
  const remove = cc.callFunc(() => node.removeFromParent());
  node.runAction(cc.sequence([cc.delayTime(0.05), remove, cc.callFunc(note, { name: 'self' }, 7)]));
  step(10);
  expect(heard).toEqual(['self', true, 7]);
});

test('an action is found by a tag that it got after it started, and stopped', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  const spin = node.runAction(cc.rotateBy(1, 60).repeatForever());
  spin.tag = 3;
  step(91);
  expect(node.getActionByTag(3)).toBe(spin);
  node.stopAction(spin);
  step(10);
  expect(node.rotation).toBeCloseTo(90);
});

test("clones and reverses keep their easing, and copra's own actions run too", async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  const move = cc.moveBy(1, 100, 0).easing(cc.easeSineIn());
  node.runAction(cc.sequence(move.clone(), move.reverse()));
  node.runAction(new MoveBy(1, { x: 0, y: 60 }));
  step(31);
  expect(node.x).toBeCloseTo(100 * cc.easeSineIn().easing(0.5));
  expect(node.x).toBeLessThan(30);
  step(100);
  expect([Math.round(node.x) + 0, Math.round(node.y)]).toEqual([0, 60]);
});

test("a game's own action is given eased progress and its target", async () => {
  const { add, step } = await oldGame();
  const Count = cc.ActionInterval.extend({
    ctor(duration, total) {
      this._super();
      this.initWithDuration(duration);
      this.total = total;
    },
    update(t) {
      this.target.count = this.total * this._computeEaseTime(t);
    },
  });
  const node = add(new cc.Node());
  node.runAction(cc.sequence(new Count(1, 8).easing({ easing: (t) => t * t })).clone());
  step(31);
  expect(node.count).toBeCloseTo(2);
});

test('an endless action may be alone in a sequence', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  node.runAction(cc.sequence(cc.repeatForever(cc.moveBy(0.1, 6, 0))));
  step(61);
  expect(node.x).toBeCloseTo(60);
});

test('each round of an endless action lasts whole frames', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  node.runAction(cc.moveBy(2.5 / 60, 1, 0).repeatForever());
  step(31);
  expect(node.x).toBeCloseTo(10);
});

test('an action may be eased just after it is run', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  node.runAction(cc.moveBy(1, 100, 0)).easing(cc.easeIn(2));
  step(31);
  expect([Math.round(node.x), node.getNumberOfRunningActions()]).toEqual([25, 1]);
});

test('a speed can be changed while it runs', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  const speed = node.runAction(cc.speed(cc.repeatForever(cc.moveBy(1, 60, 0)), 1));
  step(11);
  speed.setSpeed(3);
  step(10);
  expect(node.x).toBeCloseTo(40);
});

test('a timer is called at most once a frame, and scheduling it again changes its interval', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  let calls = 0;
  const count = () => calls++;
  node.schedule(count, 0.001);
  step(11);
  expect(calls).toBe(10);
  node.schedule(count, 0.09);
  step(12);
  node.unschedule(count);
  step(12);
  expect(calls).toBe(12);
});

test('timers repeat, wait, go by key, and run for objects that are no nodes', async () => {
  const { add, step } = await oldGame();
  const [node, plain] = [add(new cc.Node()), { calls: 0 }];
  node.calls = 0;
  function count() {
    this.calls++;
  }
  node.schedule(count, 0.05, 2, 0.2);
  node.scheduleOnce(() => (node.calls = NaN), 0.1, 'cancelled');
  node.unschedule('cancelled');
  cc.director
    .getScheduler()
    .scheduleCallbackForTarget(plain, count, 0.24, cc.REPEAT_FOREVER, 0, false);
  step(10);
  expect(node.calls).toBe(0);
  step(55);
  expect([node.calls, plain.calls]).toEqual([3, 4]);
});

test('an action of no length ends in its second frame', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  node.runAction(cc.sequence(cc.delayTime(0), cc.hide()));
  expect([1, 1].map((frames) => (step(frames), node.visible))).toEqual([true, false]);
});

test.for([
  ['3.10', 12],
  ['3.17', 14],
])('a chain of sequences keeps the pace that it had on %s', async ([engineVersion, links]) => {
  const { add, step } = await oldGame({ engineVersion });
  const node = add(new cc.Node());
  let count = 0;
  const next = () =>
    node.runAction(
      cc.sequence(
        cc.delayTime(0.095),
        cc.callFunc(() => (count++, next())),
      ),
    );
  next();
  step(88);
  expect(count).toBe(links);
});
