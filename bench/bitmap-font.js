import * as copra from 'copra';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';

export const FAMILY = 'monospace';
export const SIZE = 10;
/** A glyph's cell in the bitmap font, and its baseline. */
const [CELL_WIDTH, CELL_HEIGHT, BASE] = [6, 10, 8];

/** PixiJS puts a label's first line lower than the others do, by the depth of its descenders. */
export const PIXI_DROP = CELL_HEIGHT - BASE;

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

/** Each gives its engine the font, and returns what a label is made with. */
export const installFont = {
  async copra() {
    const { canvas, xml } = bitmapFont();
    const data = await copra.parseBitmapFont(new TextEncoder().encode(xml));
    return new copra.BitmapFont(data, [new copra.Texture2D(canvas)]);
  },

  pixi() {
    const { canvas, xml } = bitmapFont();
    const data = PIXI.bitmapFontXMLStringParser.parse(xml);
    const font = new PIXI.BitmapFont({ data, textures: [PIXI.Texture.from(canvas)] });
    PIXI.Cache.set('race-bitmap', font);
    return 'race';
  },

  phaser(scene) {
    const { canvas, xml } = bitmapFont();
    const texture = scene.textures.addImage('race', canvas);
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    const data = Phaser.GameObjects.BitmapText.ParseXMLBitmapFont(parsed, texture.get(), 0, 0);
    scene.cache.bitmapFont.add('race', { data, texture: 'race', frame: null });
    return 'race';
  },
};
