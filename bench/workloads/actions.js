import { EaseSineInOut, MoveBy, Random, RepeatForever, Sequence } from 'copra';
import { DT, HEIGHT, WIDTH } from '../engines.js';
import { FRAMES, kits, sheet } from '../kits.js';

const COUNT = 20_000;

/** Sprites that each go to and fro, by an offset and in a time of their own. */
function shuttles(kit) {
  const frames = kit.frames(sheet());
  const random = new Random(1);
  return Array.from({ length: COUNT }, (_, i) => {
    const sprite = kit.sprite(frames[i % FRAMES]);
    const [x, y] = [random.range(0, WIDTH), random.range(0, HEIGHT)];
    kit.move(sprite, x, y);
    kit.add(kit.root, sprite);
    const [dx, dy] = [random.range(-200, 200), random.range(-200, 200)];
    return { sprite, x, y, dx, dy, seconds: random.range(0.5, 2) };
  });
}

export default {
  actions: {
    title: '20,000 eased, repeating moves',
    mirrored: true,
    entrants: {
      copra(game) {
        for (const { sprite, dx, dy, seconds } of shuttles(kits.copra(game))) {
          const there = new EaseSineInOut(new MoveBy(seconds, { x: dx, y: dy }));
          sprite.runAction(new RepeatForever(new Sequence(there, there.reverse())));
        }
        return () => {};
      },

      // PixiJS has no tweens, so it gets the least that could do the job.
      pixi(game) {
        const all = shuttles(kits.pixi(game));
        const column = (key) => Float64Array.from(all, (shuttle) => shuttle[key]);
        const [x, y, dx, dy, seconds] = ['x', 'y', 'dx', 'dy', 'seconds'].map(column);
        const sprites = all.map(({ sprite }) => sprite);
        let time = 0;
        return () => {
          time += DT;
          for (let i = 0; i < COUNT; i++) {
            const t = (1 - Math.cos((Math.PI * time) / seconds[i])) / 2;
            sprites[i].position.set(x[i] + dx[i] * t, y[i] + dy[i] * t);
          }
        };
      },

      phaser(game) {
        const { tweens } = game.scene;
        // Phaser's tweens read the wall clock, and skip a frame that comes too soon.
        tweens.getDelta = () => DT * 1000;
        for (const { sprite, x, y, dx, dy, seconds } of shuttles(kits.phaser(game))) {
          tweens.add({
            targets: sprite,
            x: x + dx,
            y: y + dy,
            duration: seconds * 1000,
            ease: 'Sine.easeInOut',
            yoyo: true,
            repeat: -1,
          });
        }
        return () => {};
      },
    },
  },
};
