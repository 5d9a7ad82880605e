import * as copra from 'copra';
import * as PIXI from 'pixi.js';
import { FAMILY, installFont, PIXI_DROP, SIZE } from '../bitmap-font.js';
import { HEIGHT } from '../engines.js';

const COUNT = 1000;
const COLUMNS = 16;

// A game is given `make`, which takes a label's top left, y down, and returns `{ write, move, remove }`.

/** A grid of labels that all get a new string every frame. */
function scoreboard(make) {
  const labels = Array.from({ length: COUNT }, (_, i) =>
    make((i % COLUMNS) * 60, Math.floor(i / COLUMNS) * 10),
  );
  return (frame) => {
    for (let i = 0; i < COUNT; i++) labels[i].write(`HP ${(i * 7919 + frame * 31) % 100_000}`);
  };
}

/** Lines of Chinese that go through 20,000 characters, 100 new ones every frame. */
function cycling(make) {
  const labels = Array.from({ length: 5 }, (_, line) => make(0, line * 60));
  return (frame) => {
    labels.forEach(({ write }, line) => {
      const codes = Array.from(
        { length: 20 },
        (_, i) => 0x4e00 + ((frame * 100 + line * 20 + i) % 20_000),
      );
      write(String.fromCharCode(...codes));
    });
  };
}

/** 3,000 labels that keep their strings. Every `nth` moves. */
const nameTags = (nth) => (make) => {
  const tags = Array.from({ length: 3000 }, (_, i) => {
    const [x, y] = [(i * 37) % 900, (i * 53) % 620];
    const label = make(x, y);
    label.write(`Unit ${i}`);
    return { x, y, label };
  });
  return (frame) => {
    for (let i = 0; i < tags.length; i += nth) {
      const { x, y, label } = tags[i];
      label.move(x + ((frame + i) % 16), y);
    }
  };
};

/** 1,000 damage numbers that rise. The oldest 100 give way to new ones every frame. */
function damage(make) {
  const live = [];
  return (frame) => {
    for (let i = 0; i < 100; i++) {
      const n = frame * 100 + i;
      const [x, y] = [(n * 37) % 900, 20 + ((n * 53) % 600)];
      live[n % COUNT]?.label.remove();
      live[n % COUNT] = { x, y, born: frame, label: make(x, y) };
      live[n % COUNT].label.write(`-${(n * 7919) % 10_000}`);
    }
    live.forEach(({ x, y, born, label }) => label.move(x, y - (frame - born)));
  };
}

/** One label of 60 lines of 150 letters, which loses its first line and gains another every frame. */
function log(make) {
  const { write } = make(0, 0);
  const lineAt = (n) => `${n} the goblin hits you for ${(n * 7919) % 997} `.repeat(6).slice(0, 150);
  return (frame) => write(Array.from({ length: 60 }, (_, i) => lineAt(frame + i)).join('\n'));
}

function copraLabels(scene, font, size, game) {
  return game((x, y) => {
    const label = new copra.Label('', font, size);
    label.setAnchorPoint(0, 1);
    label.setPosition(x, HEIGHT - y);
    scene.addChild(label);
    return {
      write: (text) => label.setString(text),
      move: (left, top) => label.setPosition(left, HEIGHT - top),
      remove: () => label.removeFromParent(),
    };
  });
}

function pixiLabels(stage, Class, fontFamily, fontSize, game) {
  const style = new PIXI.TextStyle({ fontFamily, fontSize, fill: 0xffffff });
  return game((x, y) => {
    const label = stage.addChild(new Class({ text: '', style, x, y }));
    return {
      write: (text) => (label.text = text),
      move: (left, top) => label.position.set(left, top),
      remove: () => label.destroy(),
    };
  });
}

function phaserLabels(add, game) {
  return game((x, y) => {
    const label = add(x, y);
    return {
      write: (text) => label.setText(text),
      move: (left, top) => label.setPosition(left, top),
      remove: () => label.destroy(),
    };
  });
}

function inSystemFont(game, fontSize = SIZE) {
  return {
    warmUp: 20,
    // Each engine has its own idea of where a line's top is, and of how to smooth a letter.
    tolerance: 0.2,
    entrants: {
      copra: ({ scene }) => copraLabels(scene, FAMILY, fontSize, game),
      pixi: ({ stage }) => pixiLabels(stage, PIXI.Text, FAMILY, fontSize, game),
      // This draws a system font through an atlas too, which it never empties.
      ...(game !== cycling && {
        'pixi BitmapText': ({ stage }) =>
          pixiLabels(stage, PIXI.BitmapText, FAMILY, fontSize, game),
      }),
      phaser: ({ scene }) =>
        phaserLabels((x, y) => scene.add.text(x, y, '', { fontFamily: FAMILY, fontSize }), game),
    },
  };
}

function inBitmapFont(game) {
  return {
    warmUp: 200,
    entrants: {
      copra: async ({ scene }) => copraLabels(scene, await installFont.copra(), SIZE, game),
      pixi({ stage }) {
        stage.y = -PIXI_DROP;
        return pixiLabels(stage, PIXI.BitmapText, installFont.pixi(), SIZE, game);
      },
      phaser({ scene }) {
        const font = installFont.phaser(scene);
        return phaserLabels((x, y) => scene.add.bitmapText(x, y, font), game);
      },
    },
  };
}

export default {
  system: {
    title: '1,000 system-font labels, all changing every frame',
    frames: 3,
    ...inSystemFont(scoreboard),
  },
  chinese: {
    title: '100 Chinese characters a frame, each of them new',
    frames: 5,
    ...inSystemFont(cycling, 32),
  },
  bitmap: {
    title: '1,000 bitmap labels, all changing every frame',
    ...inBitmapFont(scoreboard),
  },
  still: { title: '3,000 bitmap labels, every hundredth moving', ...inBitmapFont(nameTags(100)) },
  moving: { title: '3,000 bitmap labels, all moving', ...inBitmapFont(nameTags(1)) },
  damage: { title: '1,000 bitmap labels that rise, 100 replaced a frame', ...inBitmapFont(damage) },
  long: { title: 'one bitmap label of 9,000 letters, changing every frame', ...inBitmapFont(log) },
};
