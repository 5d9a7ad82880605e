import {
  BlendFunc,
  Color3B,
  Label,
  Node,
  readDrawList,
  Rect,
  RenderTexture,
  Scale9Sprite,
  Sprite,
} from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';
import { bitmapFont } from '../text/fonts.js';

const font = await bitmapFont();
const picture = solidTexture();
const COUNT = 76;

/** Edits that suit any node. Each takes a node and a small number. */
const EDITS = [
  () => {},
  (node, n) => node.setPositionX(node.x + n),
  (node, n) => node.setPositionY(n & 1 ? -500 : 200),
  (node, n) => node.setOpacity(50 * n),
  (node) => node.setColor(Color3B.RED),
  (node, n) => node.setScale(1 + n / 3),
  (node, n) => node.setRotation(20 * n),
  (node, n) => node.setVisible(n & 1),
  (node, n) => node.setLocalZOrder(n & 1),
  (node, n) => node.setGlobalZOrder(n),
  (node) => node.setBlendFunc(BlendFunc.ADDITIVE),
  (node) => node.addChild(new Sprite(picture)),
  (node) => node.removeFromParent(),
  (node, n) => node.getParent()?.setPositionX(n * 3),
  (node, n) => node.getParent()?.setScale(1 + n / 5),
  (node, n) => node.getParent()?.setOpacity(250 - 20 * n),
  (node, n) => {
    node.setPositionX(node.x + n);
    new RenderTexture(8, 8, { director: node.getDirector() ?? undefined }).paint(node);
  },
];
const LABEL_EDITS = [
  (label, n) => label.setString('VA'.repeat(n)),
  (label, n) => label.setString(n & 1 ? 'VV' : 'AA'),
  (label) => label.setTextColor(Color3B.BLUE),
  (label) => label.enableShadow(),
  (label) => label.getLetter(0),
];
const KINDS = {
  'bitmap label': [Label, ['AV', font], LABEL_EDITS],
  'system label': [Label, ['AV', 'serif', 20], LABEL_EDITS],
  'nine-slice sprite': [
    Scale9Sprite,
    [picture],
    [
      (panel, n) => panel.setContentSize(9 * n, 30),
      (panel, n) => panel.setCapInsets(new Rect(n, 1, 2, 2)),
      (panel, n) => panel.setScale9Enabled(n & 1),
      (panel, n) => panel.setFlippedX(n & 1),
    ],
  ],
};

/** A subclass that overrides `draw` is called in every frame. */
const restless = (Kind) =>
  class extends Kind {
    draws = 0;
    draw(...given) {
      this.draws++;
      super.draw(...given);
    }
  };

function crowdOf({ scene, director }, Kind, given) {
  const parent = new Node();
  parent.setCascadeOpacityEnabled(true);
  scene.removeAllChildren();
  scene.addChild(parent);
  const nodes = Array.from({ length: COUNT }, () => new Kind(...given));
  for (const [i, node] of nodes.entries()) {
    node.setPosition(50 + 7 * i, 200);
    parent.addChild(node);
  }
  const frame = () => {
    director.mainLoop(0);
    const shapes = readDrawList(director).slice(-120);
    const facts = shapes.map(({ node, points, color }) => [nodes.indexOf(node), points, color]);
    return JSON.stringify([director.getStats().quads, facts]);
  };
  frame();
  return { nodes, frame };
}

test.each(Object.keys(KINDS))('a %s that rests in a crowd shows every change at once', (kind) => {
  const [Kind, given, ownEdits] = KINDS[kind];
  const games = [headlessGame(), headlessGame()];
  const Restless = restless(Kind);
  const edit = fc.tuple(
    fc.constantFrom(...EDITS, ...ownEdits, ...ownEdits),
    fc.integer({ min: COUNT - 8, max: COUNT - 1 }),
    fc.nat(3),
  );
  const property = fc.property(fc.array(edit, { minLength: 6, maxLength: 6 }), (edits) => {
    const crowds = [crowdOf(games[0], Kind, given), crowdOf(games[1], Restless, given)];
    for (const [change, index, n] of edits) {
      for (const { nodes } of crowds) change(nodes[index], n);
      expect(crowds[0].frame()).toBe(crowds[1].frame());
    }
    expect(crowds[1].nodes[66].draws).toBe(7);
  });
  fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
});
