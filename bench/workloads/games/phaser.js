// See copra.js for what a kit does. The world is the scene's own list, which the camera scrolls.
import * as Phaser from 'phaser';
import { installFont } from '../../bitmap-font.js';
import { addEmitters } from '../../emitters.js';
import { kits } from '../../kits.js';
import { atlas, PANEL_CAP, sectorRim, tileSheet } from './art.js';

const { BitmapText, Graphics, NineSlice, Sprite } = Phaser.GameObjects;

export function phaserKit(game) {
  const { scene } = game;
  const kit = kits.phaser(game);
  const font = installFont.phaser(scene);
  const art = atlas((canvas) => {
    const texture = scene.textures.addImage('art', canvas);
    return (...box) => texture.add(box.join(), 0, ...box);
  });
  const caps = Array(4).fill(PANEL_CAP);
  const anchorLeft = (image) => image.setOrigin(0, 0.5);

  return {
    ...kit,
    art,
    hud: () => scene.add.container().setScrollFactor(0),
    cullsByHand: true,
    scroll: (x, y) => scene.cameras.main.setScroll(x, y),
    turn: (node, degrees) => node.setAngle(degrees),
    stretch: (node, x, y) => node.setScale(x, y),
    anchorLeft,
    update() {},

    label: (text) => new BitmapText(scene, 0, 0, font, text),
    write: (label, text) => label.setText(text),

    panel: (width, height) =>
      new NineSlice(scene, 0, 0, 'art', art.panel[0].name, width, height, ...caps),

    animation(frames, frameRate) {
      const key = frames[0].name;
      const named = frames.map(({ name }) => ({ key: 'art', frame: name }));
      scene.anims.create({ key, frames: named, frameRate, repeat: -1 });
      return () => new Sprite(scene, 0, 0, 'art', key).play(key);
    },

    meter: (rgb) => anchorLeft(kit.sprite(art.bar[0]).setTint(rgb)),
    fillMeter: (bar, fraction) => (bar.scaleX = fraction),
    dial: (rgb) => new Graphics(scene, { fillStyle: { color: rgb } }),
    // A fan of triangles costs Phaser far less than its own `slice`, which has 100 sides.
    fillDial(dial, fraction) {
      const rim = sectorRim(fraction);
      dial.clear();
      for (let i = 2; i < rim.length; i += 2)
        dial.fillTriangle(0, 0, rim[i - 2], rim[i - 1], rim[i], rim[i + 1]);
    },

    drawing: () => new Graphics(scene),
    clear: (pen) => pen.clear(),
    line: (pen, x, y, toX, toY, rgb) => pen.lineStyle(2, rgb).lineBetween(x, y, toX, toY),
    box: (pen, x, y, width, height, rgb) => pen.fillStyle(rgb).fillRect(x, y, width, height),

    addTileMap(data) {
      scene.textures.addImage('tiles', tileSheet());
      scene.cache.tilemap.add('level', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
      const map = scene.make.tilemap({ key: 'level' });
      const tiles = map.addTilesetImage('tiles');
      const onGpu = true;
      for (const { name } of map.layers) map.createLayer(name, tiles, 0, 0, onGpu);
    },

    addEmitters: (settings) => addEmitters.phaser(game, settings),
  };
}
