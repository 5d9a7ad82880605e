// Operations on nodes that the peers have too. Queries are timed without a frame, and their answers checked.
import * as copra from 'copra';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';
import { DT, HEIGHT, WIDTH } from '../engines.js';
import { FRAME_SIZE, FRAMES, kits, sheet } from '../kits.js';
import { swarm } from '../swarm.js';

const RADIANS = Math.PI / 180;
const CENTRE = { x: FRAME_SIZE / 2, y: FRAME_SIZE / 2 };
const ORIGIN = { x: 0, y: 0 };
/** How far copra's eye is from the screen. */
const EYE = HEIGHT / 1.1566;
/** Animations show each picture for this many frames. Not a whole number, so that rounding picks none. */
const HOLD = 5.37;

/** What the kits lack. The peers get their scratch objects, and the paths that spare them a walk. */
const additions = {
  copra() {
    let animation;
    return {
      name: (node, name) => node.setName(name),
      find: (parent, name) => parent.getChildByName(name),
      toWorld: (node) => node.convertToWorldSpace(CENTRE),
      toLocalX: (node, point) => node.convertToNodeSpace(point).x - CENTRE.x,
      widthOf: (node) => node.getBoundingBox().width,
      scale: (node, factor) => node.setScale(factor),
      skew: (node, degrees) => node.setSkewX(degrees),
      lift: (node, z) => node.setGlobalZOrder(z),
      card: (frame) => new copra.Sprite(frame),
      swing: (card, _x, _y, degrees) => card.setRotation3D({ x: 0, y: degrees, z: 0 }),
      empty: (parent) => parent.removeAllChildren(),
      detach: (_parent, child) => child.removeFromParent(),
      calling: (heard) =>
        class extends copra.Sprite {
          draw(renderer, transform, updated) {
            heard();
            super.draw(renderer, transform, updated);
          }
        },
      animated(frames, first) {
        animation ??= frames.map((_, i) => new copra.Animation(from(frames, i), HOLD * DT));
        const sprite = new copra.Sprite(frames[first]);
        sprite.runAction(new copra.RepeatForever(new copra.Animate(animation[first])));
        return sprite;
      },
      tween: (node, x, y, seconds) =>
        node.runAction(new copra.EaseSineOut(new copra.MoveTo(seconds, { x, y }))),
    };
  },

  pixi({ stage }) {
    const [point, local, bounds] = [new PIXI.Point(), new PIXI.Point(), new PIXI.Bounds()];
    const ticker = { deltaTime: 1 };
    let layer;
    return {
      name: (node, name) => (node.label = name),
      find: (parent, name) => parent.getChildByLabel(name),
      toWorld: (node) => node.toGlobal(ORIGIN, point),
      toLocalX: (node, at) => node.toLocal(at, undefined, local).x,
      widthOf: (node) => node.getBounds(false, bounds).width,
      scale: (node, factor) => node.scale.set(factor),
      skew(node, degrees) {
        // PixiJS turns the y axis, where copra shears it.
        node.skew.x = degrees * RADIANS;
      },
      lift(node, z) {
        layer ??= stage.addChild(new PIXI.RenderLayer({ sortableChildren: true }));
        layer.attach(node);
        node.zIndex = z;
      },
      // The game projects the corners itself. Four vertices are the fewest that the mesh allows.
      card: (texture) => new PIXI.PerspectiveMesh({ texture, verticesX: 2, verticesY: 2 }),
      swing(card, x, y, degrees) {
        const half = FRAME_SIZE / 2;
        const shrink = EYE / (EYE + FRAME_SIZE * Math.sin(degrees * RADIANS));
        const far = x - half + FRAME_SIZE * Math.cos(degrees * RADIANS);
        const right = WIDTH / 2 + (far - WIDTH / 2) * shrink - x;
        const middle = HEIGHT / 2 + (y - HEIGHT / 2) * shrink - y;
        const reach = half * shrink;
        card.setCorners(-half, -half, right, middle - reach, right, middle + reach, -half, half);
      },
      empty: (parent) => parent.removeChildren(),
      detach: (parent, child) => parent.removeChild(child),
      calling: (heard) =>
        class extends PIXI.Sprite {
          constructor(texture) {
            super(texture);
            this.onRender = heard;
          }
        },
      animated(frames, first) {
        const settings = { autoUpdate: false, autoPlay: true, animationSpeed: 1 / HOLD };
        return new PIXI.AnimatedSprite({ textures: from(frames, first), anchor: 0.5, ...settings });
      },
      animate(sprites) {
        for (let i = 0; i < sprites.length; i++) sprites[i].update(ticker);
      },
    };
  },

  phaser({ scene }) {
    const [point, local] = [new Phaser.Math.Vector2(), new Phaser.Math.Vector2()];
    const [own, outer] = [0, 1].map(() => new Phaser.GameObjects.Components.TransformMatrix());
    const bounds = new Phaser.Geom.Rectangle();
    // Phaser's tweens read the wall clock.
    scene.tweens.getDelta = () => DT * 1000;
    return {
      name: (node, name) => node.setName(name),
      find: (parent, name) => parent.getByName(name),
      toWorld: (node) => node.getWorldPoint(point, own, outer),
      toLocalX: (node, { x, y }) =>
        node.getWorldTransformMatrix(own, outer).applyInverse(x, y, local).x,
      widthOf: (node) => node.getBounds(bounds).width,
      scale: (node, factor) => node.setScale(factor),
      // Depth only orders siblings, so the sprite leaves its container.
      lift(node, z) {
        node.parentContainer.remove(node);
        node.addToDisplayList().setDepth(z);
      },
      empty: (parent) => parent.removeAll(true),
      detach: (parent, child) => parent.remove(child),
      calling: (heard) =>
        class extends Phaser.GameObjects.Image {
          willRender(camera) {
            heard();
            return super.willRender(camera);
          }
        },
      animated(frames, first) {
        const { key } = frames[0].texture;
        if (!scene.anims.exists(key)) {
          const steps = frames.map(({ name }) => ({ key, frame: name }));
          scene.anims.create({ key, frames: steps, frameRate: 1 / (HOLD * DT), repeat: -1 });
        }
        return new Phaser.GameObjects.Sprite(scene, 0, 0, key).play({ key, startFrame: first });
      },
      tween: (targets, x, y, seconds) =>
        scene.tweens.add({ targets, x, y, duration: seconds * 1000, ease: 'Sine.easeOut' }),
    };
  },
};

/** The list, turned so as to start at an index. */
const from = (list, first) => [...list.slice(first), ...list.slice(0, first)];

function race({ peers = ['pixi', 'phaser'], ...settings }, build) {
  const entrant = (name) => (game) => {
    const kit = { ...kits[name](game), ...additions[name](game) };
    return build(kit, kit.frames(sheet()));
  };
  const entrants = Object.fromEntries(['copra', ...peers].map((name) => [name, entrant(name)]));
  return { ...settings, mirrored: true, entrants };
}

function expectNear(what, actual, expected) {
  if (!(Math.abs(actual - expected) <= Math.abs(expected) * 1e-4))
    throw new Error(`${what} is ${actual}, and should be ${expected}.`);
}

/** `parents` containers under one, each with `count` sprites, all over the screen. */
function families(kit, frames, parents, count, root = kit.root) {
  const { sprites, ...rest } = swarm({ ...kit, add() {} }, parents * count, (i) =>
    kit.sprite(frames[i % FRAMES]),
  );
  const containers = Array.from({ length: parents }, () => kit.container());
  for (const container of containers) kit.add(root, container);
  sprites.forEach((sprite, i) => kit.add(containers[Math.floor(i / count)], sprite));
  return { sprites, containers, ...rest };
}

const lookup = (parents, count) =>
  race({ title: `5,000 lookups by name, among ${count} siblings`, frames: 10 }, (kit, frames) => {
    const { sprites, containers } = families(kit, frames, parents, count);
    const names = Array.from({ length: count }, (_, i) => `part ${i}`);
    sprites.forEach((sprite, i) => kit.name(sprite, names[i % count]));
    function step() {
      for (let i = 0; i < sprites.length; i++) {
        if (kit.find(containers[Math.floor(i / count)], names[i % count]) !== sprites[i])
          throw new Error('The wrong child was found.');
      }
    }
    return { step, draws: false };
  });

/** @param stride From one sprite to the next. Above 100, each has another parent than the last. */
const conversions = (levels, stride = 1) =>
  race(
    {
      title: `10,000 points to the world and back, ${levels} deep, ${stride > 1 ? 'scattered' : 'by family'}`,
    },
    (kit, frames) => {
      let root = kit.root;
      for (let level = 2; level < levels; level++) {
        const inner = kit.container();
        kit.add(root, inner);
        root = inner;
      }
      const { sprites, containers, x } = families(kit, frames, 100, 100, root);
      const sumOfX = x.reduce((sum, value) => sum + value);
      function step(frame) {
        for (const container of containers) kit.move(container, frame % 10, 0);
        let sum = 0;
        for (let i = 0; i < sprites.length; i++) {
          const sprite = sprites[(i * stride) % sprites.length];
          const world = kit.toWorld(sprite);
          sum += world.x + kit.toLocalX(sprite, world);
        }
        expectNear('The sum of x', sum, sumOfX + (frame % 10) * sprites.length);
      }
      return { step, draws: false };
    },
  );

/** Each step uses up one of a stock that was built off the clock. A profile goes round it again. */
const STOCK = 24;
const FROM_STOCK = { warmUp: 6, rounds: 4, frames: 4 };

const changing = (settings, change) =>
  race(settings, (kit, frames) => {
    const { sprites } = swarm(kit, 20_000, (i) => kit.sprite(frames[i % FRAMES]));
    return (frame) => {
      for (let i = 0; i < sprites.length; i++) change(kit, sprites[i], (i + frame) % 20);
    };
  });

export default {
  findFew: lookup(500, 10),
  findMany: lookup(5, 1000),
  convert: conversions(2),
  convertDeep: conversions(8),
  convertScattered: conversions(4, 101),

  bounds: race({ title: 'the boxes of 10,000 sprites that have just turned' }, (kit, frames) => {
    const { sprites } = swarm(kit, 10_000, (i) => kit.sprite(frames[i % FRAMES]));
    function step(frame) {
      const degrees = frame % 90;
      let sum = 0;
      for (let i = 0; i < sprites.length; i++) {
        kit.turn(sprites[i], degrees);
        sum += kit.widthOf(sprites[i]);
      }
      const width = FRAME_SIZE * (Math.cos(degrees * RADIANS) + Math.sin(degrees * RADIANS));
      expectNear('The mean width', sum / sprites.length, width);
    }
    return { step, draws: false };
  }),

  lifted: race(
    { title: '10,000 moving in 100 parents, in 10 layers of their own' },
    (kit, frames) => {
      const { sprites, advance } = families(kit, frames, 100, 100);
      sprites.forEach((sprite, i) => kit.lift(sprite, 1 + (i % 10)));
      return () => advance();
    },
  ),

  callback: race({ title: '10,000 moving, each called as it is drawn' }, (kit, frames) => {
    let calls = 0;
    const Class = kit.calling(() => calls++);
    const { advance } = swarm(kit, 10_000, (i) => kit.sprite(frames[i % FRAMES], Class));
    return (frame) => {
      if (calls < frame * 10_000) throw new Error(`Only ${calls} calls came in ${frame} frames.`);
      advance();
    };
  }),

  firstFrame: race(
    { title: 'the first frame of 10,000 built beforehand, in place of the last', ...FROM_STOCK },
    (kit, frames) => {
      const stock = Array.from({ length: STOCK }, () => kit.container());
      for (const root of stock) families(kit, frames, 100, 100, root);
      return (frame) => {
        if (frame > 0) kit.detach(kit.root, stock[(frame - 1) % STOCK]);
        kit.add(kit.root, stock[frame % STOCK]);
      };
    },
  ),

  removeAll: race({ title: '2,000 children removed at once', ...FROM_STOCK }, (kit, frames) => {
    const { containers } = families(kit, frames, STOCK, 2000);
    return { step: (frame) => void kit.empty(containers[frame % STOCK]), draws: false };
  }),

  scale: changing({ title: '20,000 still, each with a new scale' }, (kit, sprite, n) =>
    kit.scale(sprite, 0.5 + n / 20),
  ),

  skew: changing(
    { title: '20,000 still, each with a new skew', peers: ['pixi'] },
    (kit, sprite, n) => kit.skew(sprite, n / 2),
  ),

  depth: race({ title: '5,000 cards turning in depth', peers: ['pixi'] }, (kit, frames) => {
    const { sprites, x, y } = swarm(kit, 5000, (i) => kit.card(frames[i % FRAMES]));
    return (frame) => {
      for (let i = 0; i < sprites.length; i++)
        kit.swing(sprites[i], x[i], y[i], 1 + ((i + frame) % 60));
    };
  }),

  animation: race({ title: '20,000 playing a looped animation' }, (kit, frames) => {
    const { sprites } = swarm(kit, 20_000, (i) => kit.animated(frames, i % FRAMES));
    return () => kit.animate?.(sprites);
  }),

  tweens: race(
    { title: '1,000 eased moves started a frame, of 9 frames each', peers: ['phaser'] },
    (kit, frames) => {
      const { sprites, x, y, random } = swarm(kit, 12_000, (i) => kit.sprite(frames[i % FRAMES]));
      return (frame) => {
        for (let i = frame % 12; i < sprites.length; i += 12)
          kit.tween(sprites[i], x[i] + random.range(-2, 2), y[i] + random.range(-2, 2), 9 * DT);
      };
    },
  ),
};
