import { Director, EventListenerCustom, Layer, Node, Scene, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';

test('getInstance is the newest director that is neither destroyed nor collected', async () => {
  const [oldest, middle, newest] = [1, 2, 3].map(() => headlessGame().director);
  expect(await isCollected(() => new Director())).toBe(true);
  middle.destroy();
  expect(Director.getInstance()).toBe(newest);
  newest.destroy();
  expect(Director.getInstance()).toBe(oldest);
});

test('errors say what was given in place of a scene, a node or a moment', () => {
  const { director, scene } = headlessGame();
  expect(() => director.replaceScene(new Layer())).toThrow('got an instance of Layer.');
  expect(() => scene.addChild(Sprite)).toThrow('got the function Sprite.');
  expect(() => director.on('update', () => {})).toThrow(/one of beforeUpdate.*got "update"/);
});

test('removing the listeners of a name reaches fixed, running and covered ones, and no others', () => {
  const { director, scene, step } = headlessGame();
  const events = director.getEventDispatcher();
  const [menu, button] = [new Scene(), new Node()];
  const heard = [];
  menu.addChild(button);
  for (const name of ['hit', 'miss']) {
    const listener = new EventListenerCustom(name, () => heard.push(name));
    events.addEventListenerWithFixedPriority(listener, 1);
    for (const node of [scene, button]) {
      events.addEventListenerWithSceneGraphPriority(listener.clone(), node);
    }
  }
  const dispatchBoth = () => ['hit', 'miss'].forEach((name) => events.dispatchCustomEvent(name));
  director.pushScene(menu);
  step();
  events.removeCustomEventListeners('hit');
  dispatchBoth();
  director.popScene();
  step();
  dispatchBoth();
  expect(heard).toEqual(['miss', 'miss', 'miss', 'miss']);
});

test('while a moment is announced, unsubscribing counts at once and subscribing next time', () => {
  const { director, step } = headlessGame();
  const log = [];
  const stopFirst = director.on('afterUpdate', () => {
    log.push('first');
    for (const stop of [stopFirst, stopSecond, stopSecond]) stop();
    director.on('afterUpdate', () => log.push('new'));
  });
  const stopSecond = director.on('afterUpdate', () => log.push('second'));
  director.on('afterUpdate', () => log.push('third'));
  step({ frames: 2 });
  expect(log).toEqual(['first', 'third', 'third', 'new']);
});
