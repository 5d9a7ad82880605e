import * as copra from 'copra';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';
import { HEIGHT } from '../engines.js';

const COUNT = 1000;
const COLUMNS = 16;
const FAMILY = 'monospace';
const SIZE = 10;
/** A glyph's cell in the bitmap font, and its baseline. */
const [CELL_WIDTH, CELL_HEIGHT, BASE] = [6, 10, 8];

/**
 * A grid of labels that all get a new string every frame.
 * @param make Takes a label's top left, y down, and returns what sets its string.
 */
function scoreboard(make) {
  const setters = Array.from({ length: COUNT }, (_, i) =>
    make((i % COLUMNS) * 60, Math.floor(i / COLUMNS) * 10),
  );
  return (frame) => {
    for (let i = 0; i < COUNT; i++) setters[i](`HP ${(i * 7919 + frame * 31) % 100_000}`);
  };
}

/** Lines of Chinese that go through 20,000 characters, 100 new ones every frame. */
function cycling(make) {
  const setters = Array.from({ length: 5 }, (_, line) => make(0, line * 60));
  return (frame) => {
    setters.forEach((set, line) => {
      const codes = Array.from(
        { length: 20 },
        (_, i) => 0x4e00 + ((frame * 100 + line * 20 + i) % 20_000),
      );
      set(String.fromCharCode(...codes));
    });
  };
}

function copraLabels(scene, font, size, game = scoreboard) {
  return game((x, y) => {
    const label = new copra.Label('', font, size);
    label.setAnchorPoint(0, 1);
    label.setPosition(x, HEIGHT - y);
    scene.addChild(label);
    return (text) => label.setString(text);
  });
}

function pixiLabels(stage, Class, fontFamily, fontSize = SIZE, game = scoreboard) {
  const style = new PIXI.TextStyle({ fontFamily, fontSize, fill: 0xffffff });
  return game((x, y) => {
    const label = stage.addChild(new Class({ text: '', style, x, y }));
    return (text) => (label.text = text);
  });
}

function phaserLabels(scene, fontSize, game) {
  return game((x, y) => {
    const label = scene.add.text(x, y, '', { fontFamily: FAMILY, fontSize });
    return (text) => label.setText(text);
  });
}

/** ASCII as a BMFont with some kerning: the image, and the XML that all three engines read. */
function bitmapFont() {
  const codes = Array.from({ length: 95 }, (_, i) => 32 + i);
  const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 16 });
  const context = Object.assign(canvas.getContext('2d'), {
    font: `${SIZE}px ${FAMILY}`,
    fillStyle: '#fff',
  });
  const chars = codes.map((id, i) => {
    context.fillText(String.fromCharCode(id), i * 10, BASE);
    const box = `x="${i * 10}" y="0" width="${CELL_WIDTH}" height="${CELL_HEIGHT}"`;
    return `<char id="${id}" ${box} xoffset="0" yoffset="0" xadvance="${CELL_WIDTH}" page="0"/>`;
  });
  const kernings = [48, 49, 55].map((id) => `<kerning first="49" second="${id}" amount="-1"/>`);
  const xml = `<font><info face="race" size="${SIZE}"/>
    <common lineHeight="${CELL_HEIGHT}" base="${BASE}"/><pages><page id="0" file="race.png"/></pages>
    <chars>${chars.join('')}</chars><kernings>${kernings.join('')}</kernings></font>`;
  return { canvas, xml };
}

export default {
  system: {
    title: '1,000 system-font labels, all changing every frame',
    floor: 3,
    warmUp: 20,
    frames: 3,
    // Each engine has its own idea of where a line's top is, and of how to smooth a letter.
    tolerance: 0.2,
    entrants: {
      copra: ({ scene }) => copraLabels(scene, FAMILY, SIZE),
      pixi: ({ stage }) => pixiLabels(stage, PIXI.Text, FAMILY),
      // This draws a system font through an atlas too.
      'pixi BitmapText': ({ stage }) => pixiLabels(stage, PIXI.BitmapText, FAMILY),
      phaser: ({ scene }) => phaserLabels(scene, SIZE, scoreboard),
    },
  },

  chinese: {
    title: '100 Chinese characters a frame, each of them new',
    warmUp: 20,
    frames: 5,
    tolerance: 0.2,
    entrants: {
      copra: ({ scene }) => copraLabels(scene, FAMILY, 32, cycling),
      pixi: ({ stage }) => pixiLabels(stage, PIXI.Text, FAMILY, 32, cycling),
      phaser: ({ scene }) => phaserLabels(scene, 32, cycling),
    },
  },

  bitmap: {
    title: '1,000 bitmap labels, all changing every frame',
    floor: 2,
    warmUp: 200,
    entrants: {
      async copra({ scene }) {
        const { canvas, xml } = bitmapFont();
        const data = await copra.parseBitmapFont(new TextEncoder().encode(xml));
        return copraLabels(scene, new copra.BitmapFont(data, [new copra.Texture2D(canvas)]));
      },
      pixi({ stage }) {
        const { canvas, xml } = bitmapFont();
        const data = PIXI.bitmapFontXMLStringParser.parse(xml);
        const font = new PIXI.BitmapFont({ data, textures: [PIXI.Texture.from(canvas)] });
        PIXI.Cache.set('race-bitmap', font);
        const labels = pixiLabels(stage, PIXI.BitmapText, 'race');
        // PixiJS puts the first line lower, by the depth of its descenders.
        stage.y = BASE - CELL_HEIGHT;
        return labels;
      },
      phaser({ scene }) {
        const { canvas, xml } = bitmapFont();
        const texture = scene.textures.addImage('race', canvas);
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        const data = Phaser.GameObjects.BitmapText.ParseXMLBitmapFont(parsed, texture.get(), 0, 0);
        scene.cache.bitmapFont.add('race', { data, texture: 'race', frame: null });
        return scoreboard((x, y) => {
          const label = scene.add.bitmapText(x, y, 'race');
          return (text) => label.setText(text);
        });
      },
    },
  },
};
