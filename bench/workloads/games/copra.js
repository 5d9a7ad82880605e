// A game's kit extends the sprite kit. Text cannot be mirrored, so here every engine is given y down.
import * as copra from 'copra';
import { installFont, SIZE } from '../../bitmap-font.js';
import { addEmitters } from '../../emitters.js';
import { HEIGHT } from '../../engines.js';
import { kits } from '../../kits.js';
import { atlas, CELL, PANEL_CAP, tileSheet } from './art.js';

export async function copraKit(game) {
  const font = await installFont.copra();
  const middle = new copra.Rect(PANEL_CAP, PANEL_CAP, CELL - 2 * PANEL_CAP, CELL - 2 * PANEL_CAP);
  const art = atlas((canvas) => {
    const texture = new copra.Texture2D(canvas);
    return (...box) => new copra.SpriteFrame(texture, new copra.Rect(...box));
  });
  function layer() {
    const node = new copra.Node();
    node.setPosition(0, HEIGHT);
    game.scene.addChild(node);
    return node;
  }
  const root = layer();

  function timer(frame, rgb) {
    const sprite = new copra.Sprite(frame);
    sprite.setColor(copra.Color3B.fromHex(rgb));
    return new copra.ProgressTimer(sprite);
  }
  const progress = (node, fraction) => node.setPercentage(fraction * 100);

  return {
    ...kits.copra(game),
    art,
    root,
    hud: layer,
    cullsByHand: false,
    scroll: (x, y) => root.setPosition(-x, HEIGHT + y),
    move: (node, x, y) => node.setPosition(x, -y),
    stretch: (node, x, y) => node.setScale(x, y),
    anchorLeft: (node) => node.setAnchorPoint(0, 0.5),
    /** The kit with a root that sorts its children by itself. */
    sortingByY() {
      const sorted = new copra.YSortNode();
      root.addChild(sorted);
      return { ...this, root: sorted, order() {} };
    },
    /** Does what the engine leaves to the game each frame. */
    update() {},

    label(text) {
      const label = new copra.Label(text, font, SIZE);
      label.setAnchorPoint(0, 1);
      return label;
    },
    write: (label, text) => label.setString(text),

    panel(width, height) {
      const panel = new copra.Scale9Sprite(art.panel[0], middle);
      panel.setContentSize(width, height);
      return panel;
    },

    /** Returns a function that makes sprites which loop through the frames. */
    animation(frames, perSecond) {
      const animation = new copra.Animation(frames, 1 / perSecond);
      return () => {
        const sprite = new copra.Sprite(frames[0]);
        sprite.runAction(new copra.RepeatForever(new copra.Animate(animation)));
        return sprite;
      };
    },

    meter(rgb) {
      const bar = timer(art.bar[0], rgb);
      bar.setType(copra.ProgressTimer.Type.BAR);
      bar.setMidpoint({ x: 0, y: 0.5 });
      bar.setBarChangeRate({ x: 1, y: 0 });
      bar.setAnchorPoint(0, 0.5);
      return bar;
    },
    fillMeter: progress,
    dial: (rgb) => timer(art.disc[0], rgb),
    fillDial: progress,

    drawing: () => new copra.DrawNode(2),
    clear: (node) => node.clear(),
    line: (node, x, y, toX, toY, rgb) =>
      node.drawLine({ x, y: -y }, { x: toX, y: -toY }, copra.Color3B.fromHex(rgb)),
    box: (node, x, y, width, height, rgb) =>
      node.drawSolidRect(
        { x, y: -y - height },
        { x: x + width, y: -y },
        copra.Color3B.fromHex(rgb),
      ),

    async addTileMap(data) {
      const png = await new Promise((resolve) => tileSheet().toBlob(resolve));
      await copra.assets.load([
        new File([JSON.stringify(data)], 'level.json'),
        new File([png], 'tiles.png'),
      ]);
      const map = new copra.TMXTiledMap('level.json');
      map.setPosition(0, -map.getContentSize().height);
      root.addChild(map);
    },

    addEmitters({ places, gravity, ...settings }) {
      const flipped = { places: places.map(({ x, y }) => ({ x, y: -y })), gravity: -gravity };
      addEmitters.copra(game, { ...settings, ...flipped }, root);
    },
  };
}
