import { Random } from 'copra';
import { HEIGHT, WIDTH } from '../engines.js';
import { forAll, FRAMES, sheet } from '../kits.js';
import { withLimit } from '../particle-container.js';
import { swarm } from '../swarm.js';

const HEADLINE = { group: 'sprite-only', floor: 3, timesWhole: true };

function plainSwarm(kit, count) {
  const frames = kit.frames(sheet());
  return swarm(kit, count, (i) => kit.sprite(frames[i % FRAMES]));
}

function moving(kit, count) {
  const { advance } = plainSwarm(kit, count);
  // The memory probe weighs the extra sprites. The game keeps nothing about them.
  return { step: () => advance(), populate: (extra) => void plainSwarm(kit, extra) };
}

export default {
  small: withLimit({ title: '2,000 moving', timesWhole: true, warmUp: 200 }, (kit) =>
    moving(kit, 2000),
  ),

  moving: withLimit({ title: '50,000 moving', ...HEADLINE }, (kit) => moving(kit, 50_000)),

  mixed: withLimit({ title: '20,000 moving, of 12 subclasses', ...HEADLINE }, (kit) => {
    const frames = kit.frames(sheet());
    const classes = Array.from(
      { length: 12 },
      (_, kind) =>
        class extends kit.Sprite {
          [`field${kind}`] = kind;
        },
    );
    const { advance } = swarm(kit, 20_000, (i) => kit.sprite(frames[i % FRAMES], classes[i % 12]));
    return () => advance();
  }),

  tree: forAll(
    { title: '46,656 sprites under 9,330 turning joints, 6 deep', ...HEADLINE },
    (kit) => {
      const frames = kit.frames(sheet());
      const joints = [];
      function grow(parent, level) {
        for (let i = 0; i < 6; i++) {
          const child = level === 6 ? kit.sprite(frames[i % FRAMES]) : kit.container();
          const reach = 280 * 0.54 ** level;
          kit.move(child, reach * Math.cos(i), reach * Math.sin(i));
          kit.add(parent, child);
          if (level === 6) continue;
          joints.push(child);
          grow(child, level + 1);
        }
      }
      const trunk = kit.container();
      kit.move(trunk, WIDTH / 2, HEIGHT / 2);
      kit.add(kit.root, trunk);
      grow(trunk, 1);
      return (frame) => {
        for (let i = 0; i < joints.length; i++)
          kit.turn(joints[i], (frame + 1) * (0.3 + (i % 7) / 10));
      };
    },
  ),

  still: withLimit({ title: '50,000, every hundredth moving', ...HEADLINE, warmUp: 200 }, (kit) => {
    const { advance } = plainSwarm(kit, 50_000);
    return () => advance(100);
  }),

  churn: withLimit({ title: '20,000 moving, 200 replaced a frame', ...HEADLINE }, (kit) => {
    const { advance, replace, random } = plainSwarm(kit, 20_000);
    return () => {
      for (let i = 0; i < 200; i++) replace(random.integer(0, 19_999));
      advance();
    };
  }),

  // Within one z, copra draws the latest to change last and the peers do not, so some overlaps differ.
  ysort: forAll({ title: '20,000 moving, z = y', ...HEADLINE, tolerance: 0.08 }, (kit) => {
    const { sprites, y, advance } = plainSwarm(kit, 20_000);
    return () => {
      advance();
      for (let i = 0; i < sprites.length; i++) kit.order(sprites[i], Math.round(y[i]));
    };
  }),

  scroll: forAll(
    { title: '100,000 still, 5% in a panning view', timesWhole: true, warmUp: 200 },
    (kit) => {
      const frames = kit.frames(sheet());
      const random = new Random(1);
      const world = kit.container({ scrolls: true });
      kit.add(kit.root, world);
      for (let i = 0; i < 100_000; i++) {
        const sprite = kit.sprite(frames[i % FRAMES]);
        kit.move(sprite, random.range(0, WIDTH * 5), random.range(0, HEIGHT * 4));
        kit.add(world, sprite);
      }
      return (frame) => kit.move(world, -3 * frame, -2 * frame);
    },
  ),
};
