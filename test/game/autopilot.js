// Plays with the keys, seeing only what a player sees, and deciding ten times a second.
import { FIELD, MIDDLE } from '../../examples/game/nightjar/look.ts';

export const REACTION = 0.1;
/** Points that the keys move the ship in one decision. */
const STRIDE = 62;
const MOVES = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

export class Autopilot {
  #seen = new Map();

  /** @returns The keys to hold until the next decision. */
  decide(battle) {
    const { ship } = battle;
    const hazards = [...battle.bullets.members, ...battle.enemies.members];
    const threats = hazards.map((body) => {
      const at = body.getPosition();
      return { at, stride: at.subtract(this.#seen.get(body) ?? at), radius: body.radius };
    });
    this.#seen = new Map(hazards.map((body) => [body, body.getPosition()]));

    const goal = goalIn(battle);
    const costs = MOVES.map((move) => {
      const step = ship.getPosition().add(move).subtract(ship).getNormalized().scale(STRIDE);
      const end = ship.getPosition().add(step);
      const effort = step.length() / 6;
      const outside = FIELD.containsPoint(end) ? 0 : Infinity;
      return danger(ship.getPosition(), step, threats) + end.distance(goal) + effort + outside;
    });
    const { x, y } = MOVES[costs.indexOf(Math.min(...costs))];
    const keys = [
      x < 0 && 'ArrowLeft',
      x > 0 && 'ArrowRight',
      y > 0 && 'ArrowUp',
      y < 0 && 'ArrowDown',
    ];
    const isCrowded = battle.getCharge() === 1 && hazards.length > 40;
    return [...keys, isCrowded && 'Space'].filter(Boolean);
  }
}

function goalIn({ ship, pickups, enemies }) {
  const gift = pickups.members.find(({ kind, y }) => kind !== 'gem' && y < 700 && y > 60);
  if (gift) return gift.getPosition();
  const cost = (enemy) =>
    Math.abs(enemy.x - ship.x) - 8 * enemy.radius - 400 * enemy.getChildrenCount();
  const targets = enemies.members.filter((enemy) => enemy.isInPlay() && enemy.y > ship.y + 150);
  return { x: targets.sort((a, b) => cost(a) - cost(b))[0]?.x ?? MIDDLE, y: 300 };
}

/** Of taking one step, and then standing still for a few more. */
function danger(from, step, threats) {
  let sum = 0;
  for (const { at, stride, radius } of threats) {
    if (at.distance(from) > 450) continue;
    for (let time = 0.25; time <= 4; time += 0.25) {
      const gap =
        at.add(stride.scale(time)).distance(from.add(step.scale(Math.min(time, 1)))) - radius;
      if (gap < 26) sum += ((26 - gap) * 120) / time ** 2;
    }
  }
  return sum;
}
