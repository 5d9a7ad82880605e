import { expect, test } from 'vitest';
import platformer from '../../examples/physics/platformer.ts';
import { headlessGame } from '../support/headless.js';

async function play() {
  const game = headlessGame();
  await platformer({ ...game, panel: { toggle() {} } });
  const [map, score] = game.scene.getChildren();
  const hero = map.getChildren().find((node) => node.getPhysicsBody()?.isDynamic());
  function hold(code, seconds) {
    game.director.input.send({ type: 'key', phase: 'down', code });
    game.step({ seconds });
    game.director.input.send({ type: 'key', phase: 'up', code });
  }
  game.step({ seconds: 2 });
  return { ...game, hero, score, hold };
}

test("the gallery's hero jumps up through a ledge, lands on it and takes its coins", async () => {
  const { hero, score, hold, step } = await play();
  hold('ArrowRight', 1);
  hold('Space', 0.1);
  step({ seconds: 1.5 });
  expect(hero.y).toBeCloseTo(192 + 19, 0);
  hold('ArrowRight', 0.15);
  expect(score.getString()).toBe('coins: 2');
});
