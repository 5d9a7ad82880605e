import { Random } from 'copra';
import { addEmitters } from '../emitters.js';
import { HEIGHT, WIDTH } from '../engines.js';

/** Close together, since sparse particles make pictures that are too noisy to compare. */
function placesOf(count) {
  if (count === 1) return [{ x: WIDTH / 2, y: HEIGHT / 2 }];
  const random = new Random(1);
  return Array.from({ length: count }, () => ({
    x: random.range(0.375, 0.625) * WIDTH,
    y: random.range(0.375, 0.625) * HEIGHT,
  }));
}

function race(title, { emitters, ...settings }) {
  const scene = { ...settings, places: placesOf(emitters), gravity: 60 };
  const entrants = Object.entries(addEmitters).map(([name, build]) => [
    name,
    (game) => build(game, scene),
  ]);
  // Any radial or tangential acceleration moves the simulation to the CPU. The peers have neither.
  const references = {
    'copra steered': (game) => addEmitters.copra(game, { ...scene, radialAccel: 0.001 }),
  };
  // The pictures agree only as two throws of the same dice do.
  return {
    title,
    mirrored: true,
    tolerance: 0.3,
    references,
    entrants: Object.fromEntries(entrants),
  };
}

const FOUNTAIN = { emitters: 1, each: 100_000, slowest: 40, fastest: 240, spin: 0 };

export default {
  fountain: race('100,000 that fall, shrink and fade', FOUNTAIN),
  spinning: race('100,000 that also spin', { ...FOUNTAIN, spin: 360 }),
  emitters: race('200 emitters of 240', {
    emitters: 200,
    each: 240,
    slowest: 10,
    fastest: 60,
    spin: 0,
  }),
};
