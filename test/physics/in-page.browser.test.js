import { Sprite } from 'copra';
import { PhysicsBody, PhysicsMaterial, PhysicsWorld } from 'copra/physics';
import { expect, test } from 'vitest';
import { browserGame, expectColor, solidTexture } from '../support/browser.js';

function dropCrates(positions) {
  const game = browserGame();
  const { scene } = game;
  PhysicsWorld.of(scene).setGravity({ x: 0, y: -900 });
  scene.setPhysicsBody(PhysicsBody.createEdgeBox(scene.getContentSize()));
  const crates = positions.map(([x, y]) => {
    const crate = new Sprite(solidTexture([255, 0, 0], 20));
    crate.setPosition(x, y);
    const wood = new PhysicsMaterial(0.1, 0, 0.8);
    crate.setPhysicsBody(PhysicsBody.createBox(crate.getContentSize(), wood));
    scene.addChild(crate);
    return crate;
  });
  return { ...game, crates };
}

test('in a page, crates fall by the law, and are drawn where they come to rest', () => {
  const { crates, step, picture } = dropCrates([
    [100, 120],
    [100, 170],
  ]);
  step({ frames: 15 });
  expect(crates[0].getPhysicsBody().getVelocity().y).toBeCloseTo(-900 / 4, 1);
  step({ frames: 60 });
  expect(crates[1].getPositionY() - crates[0].getPositionY()).toBeCloseTo(20, 0);
  const { at } = picture();
  for (const y of [10, 30]) expectColor(at(100, y), [255, 0, 0]);
  for (const y of [50, 120, 170]) expectColor(at(100, y), [0, 0, 0]);
});

test('in a page, a pile topples the same way every time', () => {
  const pile = Array.from({ length: 7 }, (_, i) => [70 + 8 * i, 20 + 25 * i]);
  const [first, second] = [0, 1].map(() => {
    const { crates, step } = dropCrates(pile);
    step({ frames: 90 });
    return crates.map((crate) => [crate.getPositionX(), crate.getPositionY(), crate.getRotation()]);
  });
  expect(first.at(-1)[1]).toBeLessThan(60);
  expect(second).toEqual(first);
});
