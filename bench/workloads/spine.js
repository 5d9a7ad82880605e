// Against the official Spine runtimes for PixiJS and Phaser, the latter with both of its renderers.
// Spine's raptor cannot be part of this project. Without a copy beside it, the gallery's fish stands in.
import { Random } from 'copra';
import { DT, HEIGHT, WIDTH } from '../engines.js';
import { phaserConfig, runtimes } from '../skeletons.js';

const RAPTOR = {
  skeleton: '/shared/editors/spine/4.2/raptor/raptor-pro.json',
  atlas: '/shared/editors/spine/4.2/raptor/raptor.atlas',
  animations: ['walk', 'roar'],
  skin: 'default',
  scale: 0.06,
};
const FISH = {
  skeleton: '/examples/art/spine/angler.json',
  atlas: '/examples/art/spine/angler.atlas',
  animations: ['swim', 'bite'],
  skin: 'reef',
  scale: 0.25,
};
const hasRaptor =
  Object.keys(
    import.meta.glob('../../../shared/editors/spine/4.2/raptor/*.json', { query: '?url' }),
  ).length > 0;
const BEAST = hasRaptor ? RAPTOR : FISH;
const beasts = hasRaptor ? 'raptors' : 'fish';

/** @param mixes Each skeleton changes its animation once a second, and a quarter of that is a mix. */
function race(
  title,
  { model = BEAST, count, sharing = 0, mixes = false, spread = 1, ...settings },
) {
  async function entrant(engine, game, renderer) {
    const add = await runtimes[engine](game, model.skeleton, model.atlas, renderer);
    const random = new Random(1);
    const all = Array.from({ length: count }, () => {
      const [x, y] = [random.range(0, WIDTH * spread), random.range(0, HEIGHT)];
      const { node, state, setSkin } = add(x, y, model.scale);
      setSkin(model.skin);
      state.data.defaultMix = 0.25;
      state.setAnimation(0, model.animations[0], true).trackTime = random.range(0, 2);
      node.setPoseSharing?.(sharing);
      return { node, state };
    });
    // The others update as part of their frame.
    if (engine === 'pixi') {
      game.frame = () => {
        for (const { node } of all) node.update(DT);
        game.app.render();
      };
    }
    return (frame) => {
      for (let i = frame % 60; mixes && i < count; i += 60) {
        all[i].state.setAnimation(0, model.animations[Math.floor(1 + frame / 60) % 2], true);
      }
    };
  }
  const entrants = {
    copra: (game) => entrant('copra', game),
    pixi: (game) => entrant('pixi', game),
    phaser: (game) => entrant('phaser', game, 'phaser'),
    'phaser spine-webgl': (game) => entrant('phaser', game, 'spine-webgl'),
  };
  return { title, phaserConfig, entrants, warmUp: 40, frames: 15, rounds: 6, ...settings };
}

export default {
  herd: race(`200 ${beasts}, each at its own time`, { count: 200, floor: 2 }),
  mixing: race(`200 ${beasts} that mix into another animation every second`, {
    count: 200,
    mixes: true,
  }),
  scattered: race(`200 ${beasts} over five screens`, { count: 200, spread: 5 }),
  shoal: race('200 fish with physics, clipping and an additive sequence', {
    model: FISH,
    count: 200,
  }),
  crowd: race(`2,000 ${beasts} that share 60 poses a second`, {
    count: 2000,
    sharing: 60,
    floor: 10,
    warmUp: 10,
    frames: 4,
    rounds: 4,
    // The nearest pose is up to half a frame from the peers' exact one.
    tolerance: 0.06,
  }),
};
