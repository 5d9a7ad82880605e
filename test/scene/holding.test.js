import { Node, Ref, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

/** A running scene with a ship and a squad of three, whose first member holds a user object. */
function squadGame(onLastRelease) {
  const game = headlessGame();
  const [ship, squad] = [new Sprite(solidTexture()), new Node()];
  const members = Array.from({ length: 3 }, () => new Sprite(solidTexture()));
  for (const member of members) squad.addChild(member);
  members[0].setUserObject(Object.assign(new Ref(), { onLastRelease }));
  for (const node of [ship, squad]) game.scene.addChild(node);
  game.step();

  function expectOnlyShip() {
    expect(game.scene.children).toEqual([ship]);
    expect(game.drawn().map(({ node }) => node)).toEqual([ship]);
    expect(game.director.getStats().nodes).toBe(2);
  }
  return { squad, members, expectOnlyShip };
}

test('a user object that throws as it is freed does not stop a removal', () => {
  const { squad, expectOnlyShip } = squadGame(() => expect.fail('boom'));
  expect(() => squad.removeFromParent()).toThrow('boom');
  expectOnlyShip();
});

test('nor does a texture that the game has released once too often', () => {
  const { squad, members, expectOnlyShip } = squadGame(() => {});
  members[1].getTexture().release();
  expect(() => squad.removeFromParent()).toThrow('nothing holds this');
  expectOnlyShip();
});

test('a user object may remove its own subtree again, as it is freed', () => {
  const { squad, expectOnlyShip } = squadGame(() => squad.removeFromParent());
  squad.removeFromParent();
  expectOnlyShip();
});

test('a user object may edit the subtree that is leaving, as it is freed', () => {
  const { squad, expectOnlyShip } = squadGame(() => squad.removeAllChildren());
  squad.removeFromParent();
  expectOnlyShip();
});
