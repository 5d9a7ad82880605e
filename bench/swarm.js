import { Random } from 'copra';
import { HEIGHT, WIDTH } from './engines.js';

/** Sprites that bounce around the screen. The game's own state is in typed arrays, for every engine. */
export function swarm(kit, count, makeSprite, parent = kit.root) {
  const random = new Random(1);
  const [x, y, speedX, speedY] = [
    [0, WIDTH],
    [0, HEIGHT],
    [-2, 2],
    [-2, 2],
  ].map(([min, max]) => Float64Array.from({ length: count }, () => random.range(min, max)));
  const { move } = kit;

  function spawn(i) {
    const sprite = makeSprite(i);
    move(sprite, x[i], y[i]);
    kit.add(parent, sprite);
    return sprite;
  }
  const sprites = Array.from({ length: count }, (_, i) => spawn(i));

  /** Moves every `stride`th sprite. */
  function advance(stride = 1) {
    for (let i = 0; i < count; i += stride) {
      x[i] += speedX[i];
      y[i] += speedY[i];
      if (x[i] < 0 || x[i] > WIDTH) speedX[i] *= -1;
      if (y[i] < 0 || y[i] > HEIGHT) speedY[i] *= -1;
      move(sprites[i], x[i], y[i]);
    }
  }

  function replace(i) {
    kit.remove(parent, sprites[i]);
    sprites[i] = spawn(i);
  }

  return { sprites, x, y, random, advance, replace };
}
