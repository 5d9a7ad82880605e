import { Random } from 'copra';
import { HEIGHT, WIDTH } from '../../engines.js';
import { POSES } from './art.js';
import { put } from './common.js';

const HEALTH = 100;
const FRAMES_PER_POSE = 6;

/**
 * Units that march about, sorted by y. Each is a shadow, an animated body, two bar sprites and a bitmap
 * number. One in 100 is hit each frame, and a recruit replaces each that dies: about a quarter of those.
 */
export function army(kit, count) {
  const { art, root, move, order, dress } = kit;
  const random = new Random(1);

  function showHealth({ bar, number, health }) {
    kit.stretch(bar, health / HEALTH, 1);
    kit.write(number, String(health));
  }

  function recruit(health) {
    const poses = random.pick([art.red, art.blue]);
    const node = kit.container();
    put(kit, node, kit.sprite(art.shadow[0]));
    const body = put(kit, node, kit.sprite(poses[0]), 0, -12);
    kit.tint(put(kit, node, kit.sprite(art.bar[0]), 0, -27.5), 0x602020);
    const bar = put(kit, node, kit.sprite(art.bar[0]), -10, -27.5);
    kit.anchorLeft(bar);
    kit.tint(bar, 0x40e040);
    const number = put(kit, node, kit.label(''), -8, -40);
    const [x, y] = [random.range(0, WIDTH), random.range(0, HEIGHT)];
    const [speedX, speedY] = [random.range(-1, 1), random.range(-1, 1)];
    const unit = { node, body, bar, number, poses, health, x, y, speedX, speedY };
    showHealth(unit);
    put(kit, root, node, x, y);
    return unit;
  }
  const units = Array.from({ length: count }, () => recruit(random.integer(1, HEALTH)));

  function hit(i) {
    const unit = units[i];
    unit.health -= random.integer(15, 45);
    if (unit.health > 0) return showHealth(unit);
    kit.remove(root, unit.node);
    units[i] = recruit(HEALTH);
  }

  return (frame) => {
    for (let i = 0; i < count / 100; i++) hit(random.integer(0, count - 1));
    for (let i = 0; i < count; i++) {
      const unit = units[i];
      const x = (unit.x += unit.speedX);
      const y = (unit.y += unit.speedY);
      if (x < 0 || x > WIDTH) unit.speedX *= -1;
      if (y < 0 || y > HEIGHT) unit.speedY *= -1;
      move(unit.node, x, y);
      order(unit.node, y);
      const tick = frame + i;
      if (tick % FRAMES_PER_POSE === 0)
        dress(unit.body, unit.poses[(tick / FRAMES_PER_POSE) % POSES]);
    }
  };
}
