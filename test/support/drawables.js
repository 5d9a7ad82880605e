// Every kind of node that keeps geometry, with the edits that change what it shows.
import {
  AtlasNode,
  BlendFunc,
  Button,
  Color3B,
  DrawNode,
  GeometryNode,
  Label,
  LayerGradient,
  MeshNode,
  MotionStreak,
  Node,
  PolygonInfo,
  ProgressTimer,
  Rect,
  Scale9Sprite,
  Sprite,
  SpriteFrame,
  Texture2D,
  TilingSprite,
} from 'copra';
import { bitmapFont, FONT_TEXT } from '../text/fonts.js';

function stripes(width, height, shift = 0) {
  const channel = (_, i) => (i % 4 === 3 || i % 4 === ((i >> 2) + shift) % 3 ? 255 : 0);
  return new Texture2D({
    width,
    height,
    data: Uint8Array.from({ length: width * height * 4 }, channel),
  });
}

const pages = [stripes(64, 32), stripes(64, 32, 1)];
const font = await bitmapFont(FONT_TEXT, pages);
const triangle = {
  vertices: [0, 0, 9, 0, 0, 9],
  verticesUV: [0, 0, 9, 0, 0, 9],
  triangles: [0, 1, 2],
};
const frames = [
  new SpriteFrame(stripes(10, 10)),
  new SpriteFrame(
    pages[0],
    new Rect(2, 2, 6, 10),
    true,
    { x: 1, y: -1 },
    { width: 12, height: 14 },
  ),
  new SpriteFrame(pages[1], new Rect(0, 0, 9, 9), false, undefined, undefined, {
    polygon: new PolygonInfo(triangle),
  }),
];
const somewhere = (random) => ({ x: random.range(-20, 20), y: random.range(-20, 20) });

/** A game's own, which gives no bounds. */
class Bars extends GeometryNode {
  count = 2;

  buildDraw(geometry) {
    for (let i = 0; i < this.count; i++)
      geometry.addSpriteFrame(frames[i % 3], new Rect(i * 3, 0, 2, 9));
  }
}

const OF_A_LABEL = [
  (label, random) => label.setString(random.pick(['', 'VA', 'AVAB', 'A\nV', 'AV '.repeat(12)])),
  (label) => label.setTextColor(Color3B.RED),
  (label) => label.enableShadow(),
  (label) => label.enableUnderline(),
  (label) => label.getLetter(0)?.setRotation(30),
];
const OF_A_SPRITE = [
  (sprite, random) => sprite.setSpriteFrame(random.pick(frames)),
  (sprite) => sprite.setFlippedX(!sprite.isFlippedX()),
];

/** By name: a class, what its constructor takes, and its own edits. Each edit takes a node and a `Random`. */
export const DRAWABLES = {
  sprite: [Sprite, [frames[2]], OF_A_SPRITE],
  'bitmap label': [Label, ['AV', font, 10], OF_A_LABEL],
  'system label': [Label, ['AV', 'serif', 12], OF_A_LABEL],
  'atlas node': [
    AtlasNode,
    [pages[0], 8, 8, 2],
    [(node, random) => node.setItems([random.integer(0, 9), 3, 1])],
  ],
  'nine-slice': [
    Scale9Sprite,
    [frames[0]],
    [
      ...OF_A_SPRITE,
      (panel) => panel.setScale9Enabled(!panel.isScale9Enabled()),
      (panel) => panel.setInsetLeft(1),
    ],
  ],
  'tiling sprite': [
    TilingSprite,
    [frames[1], { width: 20, height: 20 }],
    [
      ...OF_A_SPRITE,
      (tiles, random) => tiles.setTileOffset(somewhere(random)),
      (tiles, random) => tiles.setTileScale(random.pick([0.2, 1])),
    ],
  ],
  'progress timer': [
    ProgressTimer,
    [frames[0]],
    [
      (timer, random) => timer.setPercentage(random.range(1, 100)),
      (timer, random) => timer.setType(random.pick(['bar', 'radial'])),
      (timer, random) => timer.getSprite().setSpriteFrame(random.pick(frames)),
      (timer) => timer.getSprite().setColor(Color3B.GREEN),
    ],
  ],
  drawing: [
    DrawNode,
    [],
    [
      (node, random) => node.drawDot(somewhere(random), 5, Color3B.RED),
      (node, random) => node.drawLine(somewhere(random), somewhere(random), Color3B.BLUE),
      (node, random) => {
        for (let i = 0; i < 60; i++) node.drawPoint(somewhere(random), 2, Color3B.GREEN);
      },
      (node) => node.clear(),
    ],
  ],
  mesh: [
    MeshNode,
    [frames[0], { positions: [0, 0, 20, 0, 0, 20], uvs: [0, 0, 1, 0, 0, 1] }],
    [
      (node, random) => node.setVertexPosition(1, random.pick([20, -900]), random.range(0, 20)),
      (node, random) => node.setSpriteFrame(random.pick(frames)),
    ],
  ],
  streak: [
    MotionStreak,
    [9, 1, 4],
    [(node, random) => node.setStroke(random.range(1, 9)), (node) => node.reset()],
  ],
  gradient: [
    LayerGradient,
    [Color3B.RED, Color3B.BLUE],
    [(node, random) => node.setVector(somewhere(random))],
  ],
  button: [Button, [], [(button, random) => button.setTitleText(random.pick(['', 'Go']))]],
  "game's own": [
    Bars,
    [],
    [
      (node, random) => {
        node.count = random.pick([0, 1, 5, 700]);
        node.invalidateDraw();
      },
    ],
  ],
};

const OF_ANY_NODE = [
  (node, random) => node.setPosition(random.pick([0, 30, 60, 3000]), random.integer(0, 90)),
  (node) => node.setRotation(20 - node.getRotation()),
  (node, random) => node.setScale(random.pick([0.5, 1, 2])),
  (node) => node.setVisible(!node.isVisible()),
  (node) => node.setOpacity(355 - node.getOpacity()),
  (node) => node.setCascadeOpacityEnabled(!node.isCascadeOpacityEnabled()),
  (node, random) => node.setLocalZOrder(random.integer(-1, 1)),
  (node, random) => node.setGlobalZOrder(random.integer(-1, 1)),
];
const OF_A_MEMBER = [
  (node, random) => node.setContentSize(random.integer(10, 30), 20),
  (node) => node.setBlendFunc?.(BlendFunc.ADDITIVE),
  (node) => {
    const parent = node.getParent();
    node.removeFromParentAndCleanup(false);
    parent.addChild(node);
  },
];

/**
 * Fills a parent with nodes of some kinds, in turn, under branches of which one is large enough to
 * become a group. @returns The members, and a function that makes the next random edit.
 */
export function populate(root, kinds, random, count = 24) {
  const world = new Node();
  const branches = Array.from({ length: 14 }, () => new Node());
  root.addChild(world);
  for (const branch of branches) {
    world.addChild(branch);
    branch.addChild(new Node());
  }
  const members = Array.from({ length: count }, (_, i) => {
    const [Kind, given, edits] = DRAWABLES[kinds[i % kinds.length]];
    const node = new Kind(...given);
    branches[i % 3].addChild(node);
    node.setPosition(random.integer(0, 100), random.integer(0, 100));
    edits[0](node, random);
    return { node, edits };
  });
  function edit() {
    if (random.next() < 0.25)
      return random.pick(OF_ANY_NODE)(random.pick([world, branches[0]]), random);
    const { node, edits } = random.pick(members);
    random.pick(random.pick([OF_ANY_NODE, OF_A_MEMBER, edits, edits]))(node, random);
  }
  return { members: members.map(({ node }) => node), edit };
}

/** An override of `visit` takes its subtree to the immediate path. */
export class Immediate extends Node {
  visit(...given) {
    super.visit(...given);
  }
}
