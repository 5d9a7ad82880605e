import * as copra from 'copra';
import * as PIXI from 'pixi.js';
import { HEIGHT, WIDTH } from '../engines.js';
import { FRAMES, kits, sheet } from '../kits.js';
import { swarm } from '../swarm.js';

const [PANEL_WIDTH, PANEL_HEIGHT] = [40, 56];
const RADIUS = 20;

/** A workload from a function of a kit and of what each engine does in its own way. */
function withOwn(settings, ways, build) {
  const entrant = (name) => (game) =>
    build(kits[name](game), (...args) => ways[name](game, ...args));
  const entrants = Object.fromEntries(Object.keys(ways).map((name) => [name, entrant(name)]));
  return { ...settings, mirrored: true, entrants };
}

/** 200 panels of 20 sprites that scroll. `addPanel` puts content behind a clip. */
function panels(kit, addPanel) {
  const frames = kit.frames(sheet());
  const contents = Array.from({ length: 200 }, (_, i) => {
    const content = kit.container();
    for (let k = 0; k < 20; k++) {
      const sprite = kit.sprite(frames[(i + k) % FRAMES]);
      kit.move(sprite, (k % 4) * 13, Math.floor(k / 4) * 16);
      kit.add(content, sprite);
    }
    addPanel(content, (i % 20) * 48 + 4, Math.floor(i / 20) * 64 + 4);
    return content;
  });
  return (frame) => {
    for (let i = 0; i < contents.length; i++) kit.move(contents[i], 0, -((frame + i) % 16));
  };
}

function copraPanel({ scene }, clip, content, x, y) {
  clip.setPosition(x, y);
  clip.addChild(content);
  scene.addChild(clip);
}

function pixiPanel({ stage }, mask, content, x, y) {
  const panel = stage.addChild(new PIXI.Container({ x, y, children: [content, mask] }));
  panel.mask = mask;
}

// PixiJS clips only with masks. Phaser's cheapest way is its scissor, whose box is in canvas pixels.
const rectangles = {
  copra(game, ...panel) {
    const region = new copra.Rect(0, 0, PANEL_WIDTH, PANEL_HEIGHT);
    copraPanel(game, new copra.ClippingRectangleNode(region), ...panel);
  },
  pixi(game, ...panel) {
    pixiPanel(game, new PIXI.Graphics().rect(0, 0, PANEL_WIDTH, PANEL_HEIGHT).fill(), ...panel);
  },
  phaser({ scene }, content, x, y) {
    scene.add.customcontext(x, y, [content], (context) =>
      context.setScissorBox(x, y, PANEL_WIDTH, PANEL_HEIGHT),
    );
  },
};

const discs = {
  copra(game, ...panel) {
    const stencil = new copra.DrawNode();
    stencil.drawDot({ x: RADIUS, y: RADIUS }, RADIUS, copra.Color3B.WHITE);
    copraPanel(game, new copra.ClippingNode(stencil), ...panel);
  },
  pixi(game, ...panel) {
    pixiPanel(game, new PIXI.Graphics().circle(RADIUS, RADIUS, RADIUS).fill(), ...panel);
  },
  phaser({ scene }, content, x, y) {
    const disc = scene.add.circle(RADIUS, RADIUS, RADIUS, 0xffffff);
    const stencil = scene.add.stencil(x, y, [disc], { stencilInvert: true });
    scene.add.container(x, y, [content]);
    scene.add.stencilreference(stencil, { stencilLayerMode: 'subtractLayer', stencilInvert: true });
  },
};

// Each returns a function that clears a screen-sized texture and paints the content into it.
const paintings = {
  copra({ scene }, content) {
    const canvas = new copra.RenderTexture(WIDTH, HEIGHT);
    canvas.setAnchorPoint(0, 0);
    scene.addChild(canvas);
    return () => {
      canvas.beginWithClear(0, 0, 0, 0);
      content.visit();
      canvas.end();
    };
  },
  pixi({ app, stage }, container) {
    const target = PIXI.RenderTexture.create({ width: WIDTH, height: HEIGHT });
    stage.addChild(new PIXI.Sprite(target));
    return () => app.renderer.render({ container, target, clear: true });
  },
  phaser({ scene }, content) {
    const canvas = scene.add.renderTexture(0, 0, WIDTH, HEIGHT).setOrigin(0);
    return () => canvas.clear().draw(content).render();
  },
};

const greys = {
  copra({ scene }, content) {
    const node = new copra.EffectNode(new copra.ColorMatrixEffect(GREY));
    node.addChild(content);
    scene.addChild(node);
  },
  pixi({ stage }, content) {
    const filter = new PIXI.ColorMatrixFilter();
    filter.matrix = GREY;
    stage.addChild(content).filters = [filter];
  },
  phaser({ scene }, content) {
    scene.add
      .existing(content)
      .enableFilters()
      .filters.internal.addColorMatrix()
      .colorMatrix.set(GREY);
  },
};
const GREY = [...Array(3).fill([0.3, 0.6, 0.1, 0, 0]).flat(), 0, 0, 0, 1, 0];

function swarmIn(kit, root, count) {
  const frames = kit.frames(sheet());
  return swarm({ ...kit, root }, count, (i) => kit.sprite(frames[i % FRAMES]));
}

const painted = (turns) => (kit, makePainting) => {
  const content = kit.container();
  const { advance, sprites } = swarmIn(kit, content, 5000);
  const paint = makePainting(content);
  return (frame) => {
    advance();
    if (turns) for (let i = 0; i < sprites.length; i++) kit.turn(sprites[i], frame + i);
    paint();
  };
};

export default {
  panels: withOwn(
    { title: '200 clipped panels of 20 sprites, scrolling', timesWhole: true, warmUp: 200 },
    rectangles,
    panels,
  ),

  portholes: withOwn(
    { title: '200 round clips of 20 sprites, scrolling', warmUp: 200, tolerance: 0.05 },
    discs,
    panels,
  ),

  painting: withOwn(
    { title: '5,000 moving, painted into a render texture', warmUp: 100 },
    paintings,
    painted(false),
  ),

  paintingTurned: withOwn(
    { title: '5,000 moving and turning, painted into a render texture', warmUp: 100 },
    paintings,
    painted(true),
  ),

  filtered: withOwn(
    {
      title: '20 groups of 100 moving, each through a colour matrix',
      warmUp: 100,
      rounds: 5,
    },
    greys,
    (kit, addFiltered) => {
      const swarms = Array.from({ length: 20 }, () => {
        const content = kit.container();
        addFiltered(content);
        return swarmIn(kit, content, 100);
      });
      return () => {
        for (const { advance } of swarms) advance();
      };
    },
  ),
};
