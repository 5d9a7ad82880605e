import { DelayTime, EventListenerCustom, Node } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

test('the action manager that a node took off stage reaches the game once it runs', () => {
  const { scene } = headlessGame();
  const menu = new Node();
  const actions = menu.getActionManager();
  scene.runAction(new DelayTime(1));
  scene.addChild(menu);
  expect(actions.pauseAllRunningActions()).toEqual([scene]);
});

test("off stage, bulk removals reach the work of the node's own subtree", () => {
  const { director, scene, step } = headlessGame();
  const [level, enemy] = [new Node(), new Node()];
  const log = [];
  level.addChild(enemy);
  enemy.schedule(() => log.push('timer'));
  enemy.runAction(new DelayTime(1));
  const listener = new EventListenerCustom('ping', () => log.push('ping'));
  level.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, enemy);

  level.getScheduler().unscheduleAll();
  level.getActionManager().removeAllActions();
  level.getEventDispatcher().removeCustomEventListeners('ping');
  scene.addChild(level);
  step({ frames: 3 });
  director.getEventDispatcher().dispatchCustomEvent('ping');
  expect([log, enemy.getNumberOfRunningActions()]).toEqual([[], 0]);
});

test('an object that two nodes schedule off stage is updated once, and can be unscheduled', () => {
  const { director, scene, step } = headlessGame();
  const log = [];
  const score = { update: () => log.push('update') };
  for (const name of ['first', 'second']) {
    const level = new Node();
    level.getScheduler().scheduleUpdate(score);
    level.getScheduler().schedule(() => log.push(name), score, name);
    level.getScheduler().schedule(() => log.push(`${name} shared`), score, 'shared');
    scene.addChild(level);
  }
  step();
  log.length = 0;
  step();
  expect(log.splice(0)).toEqual(['update', 'first', 'second', 'second shared']);
  director.getScheduler().unscheduleAllForTarget(score);
  step();
  expect(log).toEqual([]);
});
