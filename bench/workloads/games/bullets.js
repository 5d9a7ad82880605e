import { Random } from 'copra';
import { HEIGHT, WIDTH } from '../../engines.js';

const COUNT = 10_000;
const FIRED = 150;
/** Frames. */
const LIFE = COUNT / FIRED;

/** Bullets that move, turn, stretch and fade every frame. New ones take the place of the oldest. */
export function bullets(kit) {
  const { art, root, move, turn, stretch, fade } = kit;
  const random = new Random(1);
  const column = () => new Float64Array(COUNT);
  const [startX, startY, speedX, speedY, heading, spin, born] = Array.from({ length: 7 }, column);

  function fire(i, frame) {
    startX[i] = random.range(0.1, 0.9) * WIDTH;
    startY[i] = random.range(0.1, 0.9) * HEIGHT;
    speedX[i] = random.range(-2, 2);
    speedY[i] = random.range(-2, 2);
    heading[i] = random.range(0, 360);
    spin[i] = random.range(-6, 6);
    born[i] = frame;
    const sprite = kit.sprite(art.bullet[i % art.bullet.length]);
    kit.add(root, sprite);
    return sprite;
  }
  const sprites = Array.from({ length: COUNT }, (_, i) => fire(i, i / FIRED - LIFE));

  return (frame) => {
    for (let shot = 0; shot < FIRED; shot++) {
      const i = (frame * FIRED + shot) % COUNT;
      kit.remove(root, sprites[i]);
      sprites[i] = fire(i, frame);
    }
    for (let i = 0; i < COUNT; i++) {
      const sprite = sprites[i];
      const age = frame - born[i];
      const spent = age / LIFE;
      move(sprite, startX[i] + speedX[i] * age, startY[i] + speedY[i] * age);
      turn(sprite, heading[i] + spin[i] * age);
      stretch(sprite, 1 + spent, 1 - spent / 2);
      fade(sprite, 1 - 0.9 * spent);
    }
  };
}
