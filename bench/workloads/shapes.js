import * as copra from 'copra';
import * as PIXI from 'pixi.js';
import { HEIGHT, WIDTH } from '../engines.js';

const COUNT = 5000;
const LINE_WIDTH = 2;

function scatter() {
  const random = new copra.Random(1);
  return Array.from({ length: COUNT }, () => ({
    x: random.range(20, WIDTH - 20),
    y: random.range(20, HEIGHT - 20),
    size: random.range(3, 9),
    rgb: random.integer(0, 0xffffff) | 0x404040,
    phase: random.range(0, 7),
  }));
}

/** The same five kinds of shape, through each engine's own drawing object. */
const pens = {
  copra({ scene }) {
    const node = new copra.DrawNode(LINE_WIDTH);
    scene.addChild(node);
    return {
      color: (rgb) => copra.Color3B.fromHex(rgb),
      clear: () => node.clear(),
      slide: (x) => node.setPositionX(x),
      shapes: [
        (x, y, r, color) => node.drawDot({ x, y }, r, color),
        (x, y, r, color) =>
          node.drawSolidRect({ x: x - r, y: y - r }, { x: x + r, y: y + r }, color),
        (x, y, r, color) => node.drawLine({ x: x - r, y: y - r }, { x: x + r, y: y + r }, color),
        (x, y, r, color) =>
          node.drawTriangle({ x: x - r, y }, { x: x + r, y }, { x, y: y + r }, color),
        (x, y, r, color) => node.drawCircle({ x, y }, r, color),
      ],
    };
  },

  pixi({ stage }) {
    const pen = stage.addChild(new PIXI.Graphics());
    const width = LINE_WIDTH;
    return {
      slide: (x) => (pen.x = x),
      color: (rgb) => rgb,
      clear: () => pen.clear(),
      shapes: [
        (x, y, r, color) => pen.circle(x, y, r).fill(color),
        (x, y, r, color) => pen.rect(x - r, y - r, 2 * r, 2 * r).fill(color),
        (x, y, r, color) =>
          pen
            .moveTo(x - r, y - r)
            .lineTo(x + r, y + r)
            .stroke({ width, color }),
        (x, y, r, color) => pen.poly([x - r, y, x + r, y, x, y + r]).fill(color),
        (x, y, r, color) => pen.circle(x, y, r).stroke({ width, color }),
      ],
    };
  },

  phaser({ scene }) {
    const pen = scene.add.graphics();
    // As ellipses of 16 sides, Phaser's circles cost it far less than its arcs of 100 do.
    const sides = 16;
    return {
      slide: (x) => pen.setX(x),
      color: (rgb) => rgb,
      clear: () => pen.clear(),
      shapes: [
        (x, y, r, color) => pen.fillStyle(color).fillEllipse(x, y, 2 * r, 2 * r, sides),
        (x, y, r, color) => pen.fillStyle(color).fillRect(x - r, y - r, 2 * r, 2 * r),
        (x, y, r, color) =>
          pen.lineStyle(LINE_WIDTH, color).lineBetween(x - r, y - r, x + r, y + r),
        (x, y, r, color) => pen.fillStyle(color).fillTriangle(x - r, y, x + r, y, x, y + r),
        (x, y, r, color) =>
          pen.lineStyle(LINE_WIDTH, color).strokeEllipse(x, y, 2 * r, 2 * r, sides),
      ],
    };
  },
};

function redraw({ color, clear, shapes }) {
  const items = scatter().map((item) => ({ ...item, color: color(item.rgb) }));
  return (frame) => {
    clear();
    for (let i = 0; i < COUNT; i++) {
      const item = items[i];
      const x = item.x + 10 * Math.sin(item.phase + frame / 20);
      shapes[i % shapes.length](x, item.y, item.size, item.color);
    }
  };
}

function sliding(pen) {
  redraw(pen)(0);
  return (frame) => pen.slide(10 * Math.sin(frame / 20));
}

const SIDE = 16;
const CAP = 4;

function panelArt() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d');
  context.fillStyle = '#9cf';
  context.roundRect(0, 0, SIDE, SIDE, CAP);
  context.fill();
  context.fillStyle = '#246';
  context.fillRect(2, 2, SIDE - 4, SIDE - 4);
  return canvas;
}

/** Each returns a function that adds a panel, and one that resizes it. */
const panels = {
  copra({ scene }) {
    const texture = new copra.Texture2D(panelArt());
    const middle = new copra.Rect(CAP, CAP, SIDE - 2 * CAP, SIDE - 2 * CAP);
    return {
      add(x, y) {
        const panel = new copra.Scale9Sprite(texture, middle);
        panel.setPosition(x, y);
        scene.addChild(panel);
        return panel;
      },
      resize: (panel, width, height) => panel.setContentSize(width, height),
    };
  },

  pixi({ stage }) {
    const texture = PIXI.Texture.from(panelArt());
    const caps = { leftWidth: CAP, rightWidth: CAP, topHeight: CAP, bottomHeight: CAP };
    return {
      add: (x, y) =>
        stage.addChild(new PIXI.NineSliceSprite({ texture, ...caps, anchor: 0.5, x, y })),
      resize: (panel, width, height) => panel.setSize(width, height),
    };
  },

  phaser({ scene }) {
    scene.textures.addImage('panel', panelArt());
    return {
      add: (x, y) => scene.add.nineslice(x, y, 'panel', undefined, SIDE, SIDE, CAP, CAP, CAP, CAP),
      resize: (panel, width, height) => panel.setSize(width, height),
    };
  },
};

function resizing({ add, resize }) {
  const items = scatter().map(({ x, y, phase }) => ({ phase, panel: add(x, y) }));
  return (frame) => {
    for (const { panel, phase } of items) {
      const swing = Math.sin(phase + frame / 20);
      resize(panel, 24 + 10 * swing, 18 - 6 * swing);
    }
  };
}

function resting({ add, resize }) {
  const all = scatter().map(({ x, y }) => add(x, y));
  for (const panel of all) resize(panel, 24, 18);
  return (frame) => {
    for (let i = 0; i < COUNT; i += 100) resize(all[i], 24 + (frame % 9), 18);
  };
}

function workload(settings, tools, play) {
  const entrants = Object.entries(tools).map(([name, make]) => [name, (game) => play(make(game))]);
  return {
    mirrored: true,
    warmUp: 20,
    frames: 5,
    ...settings,
    entrants: Object.fromEntries(entrants),
  };
}

/** Little happens in these, so they take as many frames as any quick workload. */
const STILL = { warmUp: 60, frames: 25 };

export default {
  // Only copra smooths the edges.
  redrawn: workload({ title: '5,000 shapes redrawn every frame', tolerance: 0.06 }, pens, redraw),
  sliding: workload(
    { title: 'a drawing of 5,000 shapes that slides', tolerance: 0.06, ...STILL },
    pens,
    sliding,
  ),
  panels: workload(
    { title: '5,000 nine-slice sprites, every hundredth being resized', ...STILL },
    panels,
    resting,
  ),
  nineSlice: workload({ title: '5,000 nine-slice sprites being resized' }, panels, resizing),
};
