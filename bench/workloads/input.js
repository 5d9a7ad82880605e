import { EventListenerCustom, Node, Random } from 'copra';
import * as Phaser from 'phaser';
import { DT, HEIGHT, WIDTH } from '../engines.js';
import { FRAMES, kits, sheet } from '../kits.js';
import { swarm } from '../swarm.js';

const COUNT = 20_000;
const UNSEEN = { tolerance: null, warmUp: 300 };
/** Seconds, from a tenth to two. */
const intervalOf = (i) => 0.1 + (i % 20) / 10;

/** An entrant that does not do the work must not win: by `frame`, `count()` has to be `least`. */
function expectWork(frame, count, least) {
  if (frame === 50 && !(count() >= least))
    throw new Error(`Only ${count()} of ${least} calls came.`);
}

function addNodes(scene, count, prepare, Class = Node) {
  return Array.from({ length: count }, (_, i) => {
    const node = new Class();
    prepare(node, i);
    scene.addChild(node);
    return node;
  });
}

class TickingNode extends Node {
  age = 0;
  update(dt) {
    this.age += dt;
  }
}

const listeners = {
  copra: (sprite, heard) => sprite.on('press', heard),
  pixi: (sprite, heard) => Object.assign(sprite, { eventMode: 'static' }).on('pointerdown', heard),
  phaser: (sprite, heard) => sprite.setInteractive().on('pointerdown', heard),
};

/** Clicks arrive as DOM events on the canvas, of the kind that each engine listens for. */
function clicking(title, clicks) {
  const entrant = (name) => (game) => {
    const kit = kits[name](game);
    const frames = kit.frames(sheet());
    let presses = 0;
    const { sprites, y, advance } = swarm(kit, 10_000, (i) => kit.sprite(frames[i % FRAMES]));
    for (const sprite of sprites) listeners[name](sprite, () => presses++);
    const random = new Random(2);
    const { left, top } = game.canvas.getBoundingClientRect();
    const device = name === 'phaser' ? 'mouse' : 'pointer';
    const mouse = { bubbles: true, pointerType: 'mouse', pointerId: 1, isPrimary: true };

    return (frame) => {
      advance();
      for (let i = 0; i < sprites.length; i++) kit.order(sprites[i], Math.round(y[i]));
      for (let i = 0; i < clicks; i++) {
        const at = {
          clientX: left + random.range(0, WIDTH),
          clientY: top + random.range(0, HEIGHT),
        };
        game.canvas.dispatchEvent(
          new PointerEvent(`${device}down`, { ...mouse, ...at, buttons: 1 }),
        );
        game.canvas.dispatchEvent(new PointerEvent(`${device}up`, { ...mouse, ...at, buttons: 0 }));
      }
      expectWork(frame, () => presses, 20 * clicks);
    };
  };
  const entrants = Object.fromEntries(Object.keys(listeners).map((name) => [name, entrant(name)]));
  return { title, mirrored: true, tolerance: 0.08, warmUp: 30, frames: 5, entrants };
}

const starters = {
  timer(node) {
    node.schedule(() => {}, 1000, 'key');
    return () => node.unschedule('key');
  },
  listener(node) {
    const listener = new EventListenerCustom('name', () => {});
    const events = node.getEventDispatcher();
    events.addEventListenerWithSceneGraphPriority(listener, node);
    return () => events.removeEventListener(listener);
  },
  gesture: (node) => node.on('tap', () => {}),
};

/** Nanoseconds to stop one and start another while `population` exist: the best of several rounds. */
function restartCost(scene, kind, population) {
  scene.removeAllChildren();
  const start = starters[kind];
  const nodes = addNodes(scene, population, () => {});
  const stops = nodes.map((node) => start(node));
  const rounds = Array.from({ length: 7 }, () => {
    const before = performance.now();
    // Enough for the lists to close their holes. The same thousand, so that caches do not differ.
    for (let i = 0; i < 200_000; i++) {
      stops[i % 1000]();
      stops[i % 1000] = start(nodes[i % 1000]);
    }
    return (performance.now() - before) * 5;
  });
  return Math.min(...rounds);
}

export default {
  updates: {
    title: '20,000 updates',
    ...UNSEEN,
    references: {
      // What the game's own code costs, with no scheduler at all.
      'copra bare loop'({ scene }) {
        const nodes = addNodes(scene, COUNT, () => {}, TickingNode);
        return () => {
          for (let i = 0; i < nodes.length; i++) nodes[i].update(DT);
        };
      },
    },
    entrants: {
      copra({ scene }) {
        const nodes = addNodes(scene, COUNT, (node) => node.scheduleUpdate(), TickingNode);
        return (frame) => expectWork(frame, () => nodes.at(-1).age, 0.8);
      },
      phaser({ scene }) {
        class Ticking extends Phaser.GameObjects.GameObject {
          age = 0;
          preUpdate(_time, ms) {
            this.age += ms / 1000;
          }
        }
        const objects = Array.from({ length: COUNT }, () => new Ticking(scene, 'ticking'));
        for (const object of objects) object.addToUpdateList();
        return (frame) => expectWork(frame, () => objects.at(-1).age, 0.8);
      },
    },
  },

  timers: {
    title: '20,000 repeating timers',
    ...UNSEEN,
    entrants: {
      copra({ scene }) {
        let calls = 0;
        const callback = () => calls++;
        addNodes(scene, COUNT, (node, i) => node.schedule(callback, intervalOf(i)));
        return {
          step: (frame) => expectWork(frame, () => calls, 15_000),
          restartCost: (kind, population) => restartCost(scene, kind, population),
        };
      },
      phaser({ scene }) {
        let calls = 0;
        const callback = () => calls++;
        for (let i = 0; i < COUNT; i++)
          scene.time.addEvent({ delay: intervalOf(i) * 1000, loop: true, callback });
        return (frame) => expectWork(frame, () => calls, 15_000);
      },
    },
  },

  click: clicking('a click a frame among 10,000 listening sprites that move and reorder', 1),
  clicks: clicking('the same with 20 clicks a frame, so that they outweigh the drawing', 20),
};
