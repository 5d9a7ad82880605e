// See copra.js for what a kit does. What scrolls, and the HUD, are render groups.
import * as PIXI from 'pixi.js';
import { installFont, PIXI_DROP, SIZE } from '../../bitmap-font.js';
import { addEmitters } from '../../emitters.js';
import { WIDTH } from '../../engines.js';
import { kits, RADIANS } from '../../kits.js';
import { atlas, CELL, PANEL_CAP, sectorRim, TILE_KINDS, tileSheet } from './art.js';

const CHUNK_COLUMNS = 16;
const ONE_FRAME = { deltaTime: 1 };

function cutter(canvas) {
  const { source } = PIXI.Texture.from(canvas);
  return (...box) => new PIXI.Texture({ source, frame: new PIXI.Rectangle(...box) });
}

/** PixiJS has no tile maps. Strips of sprites, each a render group, cost nothing to scroll. */
function tileStrips({ width, layers }) {
  const cut = cutter(tileSheet());
  const tiles = Array.from({ length: TILE_KINDS }, (_, i) => cut(i * CELL, 0, CELL, CELL));
  const strips = Array.from(
    { length: Math.ceil(width / CHUNK_COLUMNS) },
    () => new PIXI.Container({ isRenderGroup: true }),
  );
  for (const { data } of layers) {
    data.forEach((tile, i) => {
      if (tile === 0) return;
      const [column, row] = [i % width, Math.floor(i / width)];
      strips[Math.floor(column / CHUNK_COLUMNS)].addChild(
        new PIXI.Sprite({ texture: tiles[tile - 1], x: column * CELL, y: row * CELL }),
      );
    });
  }
  return strips;
}

export function pixiKit(game, { renderGroups = true } = {}) {
  const kit = kits.pixi(game);
  const style = new PIXI.TextStyle({
    fontFamily: installFont.pixi(),
    fontSize: SIZE,
    fill: 'white',
  });
  const art = atlas(cutter);
  const group = () => new PIXI.Container({ isRenderGroup: renderGroups });
  const root = game.stage.addChild(group());
  const animated = [];
  const steps = [];
  const anchorLeft = (sprite) => sprite.anchor.set(0, 0.5);

  return {
    ...kit,
    art,
    root,
    hud: () => game.stage.addChild(group()),
    cullsByHand: true,
    scroll: (x, y) => root.position.set(-x, -y),
    turn: (node, degrees) => (node.rotation = degrees * RADIANS),
    stretch: (node, x, y) => node.scale.set(x, y),
    anchorLeft,
    update() {
      for (const sprite of animated) sprite.update(ONE_FRAME);
      for (const step of steps) step();
    },

    label(text) {
      const label = new PIXI.BitmapText({ text, style });
      label.pivot.y = PIXI_DROP;
      return label;
    },
    write: (label, text) => (label.text = text),

    panel: (width, height) =>
      new PIXI.NineSliceSprite({
        texture: art.panel[0],
        leftWidth: PANEL_CAP,
        rightWidth: PANEL_CAP,
        topHeight: PANEL_CAP,
        bottomHeight: PANEL_CAP,
        anchor: 0.5,
        width,
        height,
      }),

    animation: (textures, perSecond) => () => {
      const sprite = new PIXI.AnimatedSprite({ textures, autoUpdate: false, anchor: 0.5 });
      sprite.animationSpeed = perSecond / 60;
      sprite.play();
      animated.push(sprite);
      return sprite;
    },

    meter(tint) {
      const bar = new PIXI.Sprite({ texture: art.bar[0], tint });
      anchorLeft(bar);
      return bar;
    },
    fillMeter: (bar, fraction) => (bar.scale.x = fraction),
    dial: (tint) => new PIXI.Graphics({ tint }),
    fillDial: (dial, fraction) =>
      dial
        .clear()
        .poly([0, 0, ...sectorRim(fraction)])
        .fill(0xffffff),

    drawing: () => new PIXI.Graphics(),
    clear: (pen) => pen.clear(),
    line: (pen, x, y, toX, toY, color) =>
      pen.moveTo(x, y).lineTo(toX, toY).stroke({ width: 2, color }),
    box: (pen, x, y, width, height, color) => pen.rect(x, y, width, height).fill(color),

    addTileMap(data) {
      const strips = tileStrips(data);
      const span = CHUNK_COLUMNS * CELL;
      root.addChild(...strips);
      steps.push(() =>
        strips.forEach((strip, i) => {
          const left = i * span + root.x;
          strip.visible = left < WIDTH && left + span > 0;
        }),
      );
    },

    addEmitters: (settings) => steps.push(addEmitters.pixi(game, settings, root)),
  };
}
