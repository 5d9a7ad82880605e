import { Random, Sprite, YSortNode } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const texture = solidTexture();

function field() {
  const game = headlessGame();
  const parent = new YSortNode();
  game.scene.addChild(parent);
  const add = (y, z = 0) => {
    const sprite = new Sprite(texture);
    sprite.setPosition(100, y);
    parent.addChild(sprite, z);
    return sprite;
  };
  return { ...game, parent, add };
}

test.for([5, 200])(
  '%d children are drawn by z, then from the top down, as they move, come and go',
  (count) => {
    const { parent, add, drawn } = field();
    const random = new Random(count);
    const someZ = () => random.pick([-1, 0, 0, 0, 1]);
    const sprites = Array.from({ length: count }, () => add(random.range(0, 600), someZ()));
    for (let frame = 0; frame < 30; frame++) {
      for (const sprite of sprites) if (random.next() < 0.5) sprite.y = random.range(0, 600);
      sprites
        .splice(random.integer(0, count - 1), 1, add(random.range(0, 600)))[0]
        .removeFromParent();
      random.pick(sprites).setLocalZOrder(someZ());
      const expected = sprites.toSorted(
        (a, b) => a.getLocalZOrder() - b.getLocalZOrder() || b.y - a.y,
      );
      const places = (nodes) => nodes.map((node) => expected.indexOf(node));
      expect(places(drawn().map(({ node }) => node))).toEqual([...expected.keys()]);
      expect(places(parent.children)).toEqual([...expected.keys()]);
    }
  },
);

test('children that come level keep the order that they had', () => {
  const { add, drawn } = field();
  const [front, back] = [add(100), add(105)];
  drawn();
  front.y = 105;
  expect(drawn().map(({ node }) => node)).toEqual([back, front]);
});

test('a tap goes to the child in front', () => {
  const { add, step, director } = field();
  const sprites = [add(100), add(104)];
  const tapped = [];
  sprites.forEach((sprite, i) => sprite.on('tap', () => tapped.push(i)));
  for (const y of [100, 108]) {
    sprites[0].y = y;
    step();
    for (const phase of ['began', 'ended'])
      director.input.send({ type: 'touch', phase, id: 0, x: 100, y: 104 });
    step();
  }
  expect(tapped).toEqual([0, 1]);
});
