// Scenes unlike the core workloads.
import { HEIGHT, WIDTH } from '../engines.js';
import { forAll, FRAMES, sheet } from '../kits.js';
import { swarm } from '../swarm.js';

/** A swarm whose sprites `prepare` may change, and the frames that they are made from. */
function prepared(kit, count, prepare = () => {}, parent = kit.root) {
  const frames = kit.frames(sheet());
  const make = (i) => {
    const sprite = kit.sprite(frames[i % FRAMES]);
    prepare(sprite, i);
    return sprite;
  };
  return { frames, ...swarm(kit, count, make, parent) };
}

function container(kit, parent = kit.root) {
  const node = kit.container();
  kit.add(parent, node);
  return node;
}

export default {
  textures: forAll({ title: '20,000 moving, from 24 textures in turn' }, (kit) => {
    const frames = Array.from({ length: 24 }, (_, i) => kit.frames(sheet(i * 15))[0]);
    const { advance } = swarm(kit, 20_000, (i) => kit.sprite(frames[i % 24]));
    return () => advance();
  }),

  tints: forAll({ title: '20,000 moving, each with a new opacity and a tint' }, (kit) => {
    const { sprites, advance } = prepared(kit, 20_000, (sprite, i) =>
      kit.tint(sprite, 0xff8040 + (i % 128)),
    );
    return (frame) => {
      advance();
      for (let i = 0; i < sprites.length; i++) kit.fade(sprites[i], 0.4 + ((i + frame) % 60) / 100);
    };
  }),

  fractional: forAll({ title: '20,000 moving, z = y with its fraction' }, (kit) => {
    const { sprites, y, advance } = prepared(kit, 20_000);
    return () => {
      advance();
      for (let i = 0; i < sprites.length; i++) kit.order(sprites[i], y[i]);
    };
  }),

  chains: forAll({ title: '100 chains of 200 bending links, a sprite on each' }, (kit) => {
    const frames = kit.frames(sheet());
    const links = [];
    for (let chain = 0; chain < 100; chain++) {
      let link = container(kit);
      kit.move(link, WIDTH / 4, (chain * HEIGHT) / 100);
      for (let i = 0; i < 200; i++) {
        links.push((link = container(kit, link)));
        kit.move(link, 3, 0);
        kit.add(link, kit.sprite(frames[i % FRAMES]));
      }
    }
    return (frame) => {
      for (let i = 0; i < links.length; i++) kit.turn(links[i], ((frame + i) % 40) / 40 - 0.4);
    };
  }),

  animated: forAll({ title: '20,000 still, each showing another frame' }, (kit) => {
    const { sprites, frames } = prepared(kit, 20_000);
    return (frame) => {
      for (let i = 0; i < sprites.length; i++) kit.dress(sprites[i], frames[(i + frame) % FRAMES]);
    };
  }),

  blends: forAll({ title: '2,000 moving, normal and additive in turn' }, (kit) => {
    const { advance } = prepared(kit, 2000, (sprite, i) => i % 2 && kit.glow(sprite));
    return () => advance();
  }),

  blinking: forAll({ title: '20,000 still, 500 hidden or shown a frame' }, (kit) => {
    const { sprites, random } = prepared(kit, 20_000);
    return () => {
      for (let i = 0; i < 500; i++) kit.show(random.pick(sprites), random.next() < 0.5);
    };
  }),

  cascade: forAll({ title: '50,000 still, under a fading parent' }, (kit) => {
    const parent = container(kit);
    kit.cascade(parent);
    prepared(kit, 50_000, undefined, parent);
    return (frame) => kit.fade(parent, 0.5 + (frame % 50) / 100);
  }),

  reparent: forAll({ title: '20,000 still in 100 parents, 500 changing parent a frame' }, (kit) => {
    const parents = Array.from({ length: 100 }, () => container(kit));
    const { sprites, random } = prepared(kit, 20_000, undefined, parents[0]);
    const rehome = (sprite) => kit.reparent(random.pick(parents), sprite);
    sprites.forEach(rehome);
    return () => {
      for (let i = 0; i < 500; i++) rehome(random.pick(sprites));
    };
  }),

  rebuild: forAll(
    { title: '5,000 built, shown for one frame and torn down', warmUp: 30 },
    (kit) => {
      const frames = kit.frames(sheet());
      let parent = container(kit);
      return () => {
        kit.remove(kit.root, parent);
        parent = container(kit);
        swarm(kit, 5000, (i) => kit.sprite(frames[i % FRAMES]), parent);
      };
    },
  ),
};
