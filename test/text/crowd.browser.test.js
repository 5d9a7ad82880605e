// Crowds of labels and nine-slices keep what they drew from frame to frame.
import { BlendFunc, Label, Node, Random, Scale9Sprite } from 'copra';
import { expect, test } from 'vitest';
import { BLUE, GREEN, nest, RED, textureOf, WHITE } from '../effects/scenery.js';
import { browserGame, countDifferences, loseAndRestoreContext } from '../support/browser.js';
import { bitmapFont, FONT_TEXT } from './fonts.js';

const SIDE = 120;
const EDITS = 24;

const stripes = (width, height) =>
  textureOf(
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (__, x) => [RED, GREEN, BLUE, WHITE][(x + 2 * y) % 4]),
    ),
  );
const page = stripes(64, 32);
const font = await bitmapFont(FONT_TEXT, [page, page]);
const panel = stripes(9, 9);

const OF_ANY_NODE = [
  (node, random) => node.setPosition(random.pick([0, 30, 900]), random.range(0, 30)),
  (node) => node.setRotation(20 - node.getRotation()),
  (node) => node.setVisible(!node.isVisible()),
  (node) => node.setOpacity(355 - node.getOpacity()),
  (node) => node.setCascadeOpacityEnabled(!node.isCascadeOpacityEnabled()),
  (node, random) => node.setLocalZOrder(random.integer(-1, 1)),
  (node, random) => node.setGlobalZOrder(random.integer(-1, 1)),
];
const OF_A_MEMBER = [
  (node, random) => node.setContentSize(random.integer(10, 30), 20),
  (node) => node.setBlendFunc(BlendFunc.ADDITIVE),
  (node) => node.removeFromParent(),
];
const KINDS = {
  labels: {
    make: () => new Label('AV', font, 10),
    edits: [
      (label, random) => label.setString(random.pick(['', 'VA', 'AVA', 'A\nV'])),
      (label) => label.setTextColor({ r: 255, g: 0, b: 0 }),
      (label) => label.enableShadow(),
    ],
  },
  panels: {
    make: () => new Scale9Sprite(panel),
    edits: [
      (sprite) => sprite.setFlippedX(true),
      (sprite) => sprite.setScale9Enabled(false),
      (sprite) => sprite.setInsetLeft(1),
    ],
  },
};

/** Fills a scene. Returns a function that makes the seed's next edit. */
function populate(scene, { make, edits }, seed) {
  const random = new Random(seed);
  const members = Array.from({ length: 200 }, make);
  for (const member of members) {
    member.setPosition(random.range(0, SIDE), random.range(0, SIDE));
    member.setContentSize(14, 14);
  }
  const parents = [0, 100].map((from) => nest(new Node(), ...members.slice(from, from + 100)));
  scene.removeAllChildren();
  nest(scene, ...parents);
  return () => {
    if (random.next() < 0.2) return random.pick(OF_ANY_NODE)(random.pick(parents), random);
    const edit = random.pick(random.pick([OF_ANY_NODE, OF_A_MEMBER, edits]));
    // Late ones, so that those before them still make a crowd.
    for (let i = 0; i < 3; i++) edit(random.pick(members.slice(170)), random);
  };
}

test.each(Object.keys(KINDS))('a crowd of %s looks like a new one after any edit', async (kind) => {
  const [old, fresh] = [0, 1].map(() => browserGame({ width: SIDE, height: SIDE }));
  for (let seed = 1; seed <= 4; seed++) {
    const edit = populate(old.scene, KINDS[kind], seed);
    old.step({ frames: 2 });
    for (let done = 1; done <= EDITS; done++) {
      if (seed === 1 && done === EDITS / 2) await loseAndRestoreContext(old.director);
      edit();
      const replay = populate(fresh.scene, KINDS[kind], seed);
      for (let i = 0; i < done; i++) replay();
      expect(countDifferences(old.picture(), fresh.picture()), `${seed}: ${done}`).toBe(0);
    }
  }
});
