import * as copra from 'copra';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';
import { HEIGHT } from '../engines.js';

const [FAMILY, SIZE, WRAP] = ['monospace', 14, 460];
const TAG_STYLES = {
  b: { fontWeight: 'bold' },
  item: { fill: 0xff7f00 },
  big: { fontSize: SIZE * 1.25 },
};

const messageAt = (n) =>
  `<b>Player ${n % 97}</b> hits the goblin for <big>${(n * 7919) % 997}</big> and finds ` +
  `<item>a rusty key</item>, which opens door ${n % 13} of the north tower.`;

// A game is given `make`, which takes a text's top left, y down, and returns a function that sets it.

/** 24 wrapped messages in several styles. Four get new markup every frame. */
function chat(make) {
  const texts = Array.from({ length: 24 }, (_, i) => make((i % 2) * 480, (i >> 1) * 52));
  texts.forEach((write, i) => write(messageAt(i)));
  return (frame) => {
    for (let n = 4 * frame; n < 4 * frame + 4; n++) texts[n % 24](messageAt(n));
  };
}

const SPEECH = [0, 1, 2, 3].map(messageAt).join(' ');
const LETTERS = SPEECH.replace(/<.*?>/g, '').length;
/** From the middle, so that the first pictures have something to compare. */
const shownAt = (frame) => (frame + (LETTERS >> 1)) % LETTERS;

/** PixiJS has no reveal, so a game gives it ever more of the string. These are cut beforehand. */
const PREFIXES = Array.from({ length: LETTERS }, (_, count) => {
  let left = count;
  return SPEECH.replace(/<.*?>|./g, (piece) => (piece.length > 1 || left-- > 0 ? piece : ''));
});

function copraText(scene, x, y) {
  copra.RichText.defineTag('item', () => ({ color: copra.Color3B.ORANGE }));
  const text = new copra.RichText();
  text.setTheme({ font: FAMILY, fontSize: SIZE, text: copra.Color3B.WHITE });
  text.setContentSize(WRAP, 0);
  // PixiJS rounds the height of each line up.
  text.setVerticalSpace(0.7);
  text.setAnchorPoint(0, 1);
  text.setPosition(x, HEIGHT - y);
  scene.addChild(text);
  return text;
}

function pixiText(stage, x, y) {
  const style = {
    fontFamily: FAMILY,
    fontSize: SIZE,
    fill: 0xffffff,
    wordWrap: true,
    wordWrapWidth: WRAP,
    tagStyles: TAG_STYLES,
  };
  return stage.addChild(new PIXI.Text({ text: '', style, x, y }));
}

const [CELLS, CELL] = [200, 30];
const columnsAt = (frame) => 10 + (frame % 20);

export default {
  // Phaser has no text of several styles. The engines put the tops of lines in different places.
  richChat: {
    title: '24 wrapped rich texts, 4 of them new every frame',
    tolerance: 0.2,
    entrants: {
      copra: ({ scene }) =>
        chat((x, y) => {
          const text = copraText(scene, x, y);
          return (markup) => text.setString(markup);
        }),
      pixi: ({ stage }) =>
        chat((x, y) => {
          const text = pixiText(stage, x, y);
          return (markup) => (text.text = markup);
        }),
    },
  },
  typewriter: {
    title: `a rich text of ${LETTERS} letters, one more shown every frame`,
    tolerance: 0.2,
    entrants: {
      copra({ scene }) {
        const text = copraText(scene, 0, 0);
        text.setString(SPEECH);
        return (frame) => text.setVisibleLetterCount(shownAt(frame));
      },
      pixi({ stage }) {
        const text = pixiText(stage, 0, 0);
        return (frame) => (text.text = PREFIXES[shownAt(frame)]);
      },
    },
  },
  // PixiJS has no grid.
  grid: {
    title: `a grid of ${CELLS} sprites, with another number of columns every frame`,
    entrants: {
      copra({ scene }) {
        const grid = new copra.GridBox(0, { width: CELL, height: CELL });
        grid.setAnchorPoint(0, 1);
        grid.setPosition(0, HEIGHT);
        const data = new Uint8Array(20 * 20 * 4).fill(255);
        const texture = new copra.Texture2D({ width: 20, height: 20, data });
        for (let i = 0; i < CELLS; i++) grid.addChild(new copra.Sprite(texture));
        scene.addChild(grid);
        return (frame) => grid.setColumns(columnsAt(frame));
      },
      phaser({ scene }) {
        const make = () => scene.add.image(0, 0, '__WHITE').setDisplaySize(20, 20);
        const cells = Array.from({ length: CELLS }, make);
        const position = Phaser.Display.Align.CENTER;
        return (frame) => {
          const width = columnsAt(frame);
          Phaser.Actions.GridAlign(cells, { width, cellWidth: CELL, cellHeight: CELL, position });
        };
      },
    },
  },
};
