import { Node, Scene } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { sceneGame } from './support.js';

test('popping two levels at once exits the running scene once, and then cleans it up', () => {
  const { director, logged, hooks } = sceneGame();
  for (const name of 'bc') {
    director.pushScene(logged(name));
    hooks();
  }
  director.popToRootScene();
  expect(hooks({ frames: 2 })).toBe('b cleanup, c leaving, c exit, c cleanup, a enter, a arrived');
});

test('a push that is popped within the frame leaves the running scene alone', () => {
  const { director, logged, hooks } = sceneGame();
  director.pushScene(logged('b'));
  director.popScene();
  expect(hooks()).toBe('b cleanup');
});

test('a scene that is asked for by an exit hook wins', () => {
  const { director, logged, hooks } = sceneGame();
  director.replaceScene(logged('b', { exit: () => director.replaceScene(logged('d')) }));
  hooks();
  director.replaceScene(logged('c'));
  expect(hooks()).toBe('b leaving, b exit, c cleanup, b cleanup, d enter, d arrived');
});

test('a hook that throws does not stop the switch', () => {
  const { director, logged, step } = sceneGame();
  const b = logged('b', { enter: () => JSON.parse('{') });
  director.replaceScene(b);
  expect(step).toThrow(SyntaxError);
  expect([director.getRunningScene(), b.isRunning()]).toEqual([b, true]);
});

test('misuse is refused at the call, and changes nothing', () => {
  const { director, a, hooks } = sceneGame();
  const nested = new Scene();
  a.addChild(nested);
  expect(() => director.pushScene(a)).toThrow(/pushScene: Scene "a" is on the stack already/);
  expect(() => director.pushScene(new Node())).toThrow(/pushScene: expected a Scene/);
  expect(() => director.replaceScene(null)).toThrow(/replaceScene: expected a Scene, got null/);
  expect(() => director.replaceScene(nested)).toThrow(/has a parent or another director/);
  expect(() => director.replaceScene(headlessGame().scene)).toThrow(/another director/);
  expect(() => director.runWithScene(new Scene())).toThrow(/Use replaceScene/);
  expect(() => director.popToSceneStackLevel(-1)).toThrow(/the level/);
  director.replaceScene(a);
  director.popToSceneStackLevel(5);
  expect(hooks()).toBe('');
});

test('a scene that gains a parent before the switch is refused, and the running one stays', () => {
  const { director, a, hooks } = sceneGame();
  const b = new Scene();
  director.pushScene(b);
  new Node().addChild(b);
  expect(hooks).toThrow(/The scene switch: Scene has a parent/);
  expect([hooks(), director.getRunningScene()]).toEqual(['', a]);
});

test('popping the last scene empties the screen, and one more pop is an error', () => {
  const { director, hooks } = sceneGame();
  director.popScene();
  expect([hooks(), director.getRunningScene()]).toEqual(['a leaving, a exit, a cleanup', null]);
  expect(() => director.popScene()).toThrow(/there is no scene/);
});
