import { Director, SimulatedPlayer } from 'copra';
import { expect, test } from 'vitest';
import { GameScene } from '../src/game-scene.ts';

test('tapping the ball scores a point and sends it elsewhere', () => {
  // A director without a view is headless: no browser, and time passes only when we say so.
  const director = new Director({ seed: 1 });
  const scene = new GameScene();
  director.runWithScene(scene);
  director.mainLoop(0);
  const start = scene.ball.getPosition();

  new SimulatedPlayer(director).tap(scene.ball);
  for (let frame = 0; frame < 60; frame++) director.mainLoop(1 / 60);

  expect(scene.score).toBe(1);
  expect(scene.ball.getPosition().distance(start)).toBeGreaterThan(0);
});
