import {
  Animate,
  Animation,
  AnimationFrame,
  AnimationFrameDisplayedNotification,
  FlipX,
  FlipY,
  Node,
  Sequence,
  Sprite,
  SpriteFrame,
} from 'copra';
import { expect, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { actionGame } from './support.js';

const texture = solidTexture();
const frames = [0, 1, 2, 3].map((x) => new SpriteFrame(texture, { x, y: 0, width: 1, height: 1 }));

/** Frames 0, 1 and 2 for 0.1, 0.2 and 0.1 s, on a sprite that shows frame 3. */
function animated(loops = 1) {
  const game = actionGame(new Sprite(frames[3]));
  const steps = [1, 2, 1].map((units, i) => new AnimationFrame(frames[i], units, { i }));
  const shown = () => frames.indexOf(game.node.getSpriteFrame());
  return {
    ...game,
    shown,
    animation: new Animation(steps, 0.1, loops),
    film: (count) =>
      Array.from({ length: count }, () => (game.step({ dt: 0.1 }), shown())).join(''),
    listen: (hear) =>
      game.director
        .getEventDispatcher()
        .addCustomEventListener(AnimationFrameDisplayedNotification, (event) =>
          hear(event.getUserData()),
        ),
  };
}

test('each frame shows for its own delay, through every loop, and the last one stays', () => {
  const { node, animation, film } = animated(2);
  expect(node.runAction(new Animate(animation)).getDuration()).toBeCloseTo(0.8);
  expect(film(10)).toBe('0112011222');
});

test('the reverse plays backwards, and leaves the animation alone', () => {
  const { node, animation, film } = animated();
  const forwards = new Animate(animation);
  node.runAction(new Sequence(forwards.reverse(), forwards.clone()));
  expect(film(8)).toBe('21100112');
});

test('the original frame comes back at the end, but not after a stop', () => {
  const { node, animation, film, shown } = animated();
  animation.setRestoreOriginalFrame(true);
  node.runAction(new Animate(animation));
  expect(film(5)).toBe('01123');
  node.runAction(new Animate(animation));
  film(2);
  node.stopAllActions();
  expect(shown()).toBe(1);
});

test('a long frame announces each frame that it passes, up to the cap', () => {
  const { node, log, animation, listen, start, step } = animated(1e9);
  listen(({ target, userInfo }) => target === node && log.push(userInfo.i));
  start(new Animate(animation));
  step({ dt: 0.75 });
  expect(log).toEqual([0, 1, 2, 0, 1, 2]);
  step({ dt: 1e12 });
  expect(log).toHaveLength(1006);
});

test('a listener can stop the animation on its frame', () => {
  const { node, animation, listen, shown, start, step } = animated();
  listen(({ userInfo }) => userInfo.i === 1 && node.stopAllActions());
  start(new Animate(animation));
  step({ dt: 5 });
  expect(shown()).toBe(1);
});

test('flips set, and their reverses clear', () => {
  const { node, start } = animated();
  const flips = start(new Sequence(new FlipX(true), new FlipY(false)));
  expect([node.isFlippedX(), node.isFlippedY()]).toEqual([true, false]);
  start(flips.reverse());
  expect([node.isFlippedX(), node.isFlippedY()]).toEqual([false, true]);
});

test('the wrong node, name or value is named', () => {
  const run = (action) => () => new Node().runAction(action);
  expect(run(new Animate(animated().animation))).toThrow(/Animate: Node has no setSpriteFrame/);
  expect(run(new FlipX(true))).toThrow(/FlipX: Node has no setFlippedX. Run it on a Sprite/);
  expect(() => new Animate('wlak')).toThrow(/wlak/);
  expect(() => new Animate(frames)).toThrow(/Animate: expected an Animation/);
});

test('frames added to an animation reach neither an action nor a list that was taken before', () => {
  const { animation, start, film } = animated();
  const before = animation.getFrames();
  const action = new Animate(animation);
  animation.addSpriteFrame(frames[3]);
  start(action);
  expect([film(5), before.length]).toEqual(['11222', 3]);
  start(new Animate(animation));
  expect(film(5)).toBe('11233');
});
