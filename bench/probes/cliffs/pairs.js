import * as copra from 'copra';
import { installFont, SIZE } from '../../bitmap-font.js';
import { HEIGHT, WIDTH } from '../../engines.js';
import { kits, sheet } from '../../kits.js';

const IN_VIEW = 200;

/** A function for each kind of node, which makes one. */
async function makers(game) {
  const font = await installFont.copra();
  const [frame] = kits.copra(game).frames(sheet());
  const sprite = () => new copra.Sprite(frame);
  return {
    sprite,
    label: () => new copra.Label('456', font, SIZE),
    systemLabel: () => new copra.Label('456', 'sans-serif', SIZE),
    panel() {
      const panel = new copra.Scale9Sprite(frame);
      panel.setContentSize(24, 16);
      return panel;
    },
    button() {
      const button = new copra.Button(frame);
      button.setTitleText('Buy');
      return button;
    },
    drawing() {
      const drawing = new copra.DrawNode();
      drawing.drawDot({ x: 0, y: 0 }, 4, copra.Color3B.GREEN);
      return drawing;
    },
    unit() {
      const body = sprite();
      body.addChild(sprite());
      return body;
    },
  };
}

/** Adds `count` nodes at random over a square of `screens` screens a side. */
function scatter(parent, count, make, screens = 1) {
  const random = new copra.Random(count);
  return Array.from({ length: count }, (_, i) => {
    const node = make(i);
    node.setPosition(random.range(0, screens * WIDTH), random.range(0, screens * HEIGHT));
    parent.addChild(node);
    return node;
  });
}

/** `build(world, makers, changed)` sets up either scene of a pair, and may return its step. */
function pair(title, build) {
  const entrant = (changed) => async (game) => {
    const world = new copra.Node();
    game.scene.addChild(world);
    return build(world, await makers(game), changed) ?? (() => {});
  };
  return { title, entrants: { 'copra before': entrant(false), 'copra after': entrant(true) } };
}

const worlds = ['sprite', 'label', 'systemLabel', 'panel', 'button', 'drawing'].map((kind) => [
  `${kind}World`,
  pair(
    `${IN_VIEW} in a panning view, then as many of a world of 100 screens`,
    (world, make, big) => {
      const screens = big ? 10 : 1;
      scatter(world, IN_VIEW * screens ** 2, make[kind], screens);
      return (frame) => world.setPositionX(-(frame % 60));
    },
  ),
]);

export default {
  ...Object.fromEntries(worlds),

  offScreen: pair('5,000 still labels in view, then all out of it', (world, make, away) => {
    scatter(world, 5000, make.systemLabel);
    if (away) world.setPositionX(4 * WIDTH);
  }),

  spritesAmongLabels: pair('5,000 still labels, then every 30th a sprite', (world, make, mixed) => {
    scatter(world, 5000, (i) => (mixed && i % 30 === 0 ? make.sprite() : make.systemLabel()));
  }),

  // A moving subtree may be drawn another way from some size on. Just under it must be no slower.
  groups: pair('60 moving groups of 260 two-sprite units, then of 250', (world, make, smaller) => {
    const squads = scatter(world, 60, () => new copra.Node());
    for (const squad of squads) scatter(squad, smaller ? 250 : 260, make.unit);
    return (frame) => squads.forEach((squad, i) => squad.setPosition((frame + i) % 12, 0));
  }),

  globalZ: pair(
    'one of 20,000 sprites replaced a frame, then with a global z on another',
    (world, make, lifted) => {
      const sprites = scatter(world, 20_000, make.sprite);
      if (lifted) sprites[10].setGlobalZOrder(1);
      let newest = sprites.at(-1);
      return () => {
        newest.removeFromParent();
        world.addChild((newest = make.sprite()));
      };
    },
  ),

  texture: pair(
    'one of 100,000 sprites shows another frame, then one of another texture',
    (world, make, foreign) => {
      const sprite = scatter(world, 100_000, make.sprite)[50_000];
      const own = sprite.getSpriteFrame();
      const texture = foreign ? new copra.Texture2D(sheet(45)) : sprite.getTexture();
      const other = new copra.SpriteFrame(texture, new copra.Rect(8, 0, 8, 8));
      return (frame) => sprite.setSpriteFrame(frame % 2 === 0 ? other : own);
    },
  ),
};
