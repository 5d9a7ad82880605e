// Plays Wicklight by keys alone: it finds a way to each goal, and cuts down what is in that way.
import { Rect } from 'copra';

const CELL = 16;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** Where feet stand in the cell that holds a point. */
const standIn = ({ x, y }) => ({
  x: Math.floor(x / CELL) * CELL + 8,
  y: Math.floor(y / CELL) * CELL + 5,
});
const isBush = (level, at) => level.bushesIn(new Rect(at.x, at.y, 0, 0)).length > 0;

/** The next cell on a shortest way, by a search that spreads from the goal. */
function nextCell(level, from, goal) {
  const [start, queue, seen] = [standIn(from), [standIn(goal)], new Set()];
  for (const cell of queue) {
    for (const [dx, dy] of Object.values(STEPS)) {
      const next = { x: cell.x + dx * CELL, y: cell.y + dy * CELL };
      if (next.x === start.x && next.y === start.y) return cell;
      const key = `${next.x} ${next.y}`;
      if (!seen.has(key) && (!level.isBlocked(next) || isBush(level, next))) queue.push(next);
      seen.add(key);
    }
  }
  return null;
}

/** Pickups within reach come first, then the king, the gate and the keeper. */
function goalOf({ level, hero, pickups, slimes, belongings }) {
  const wanted = [...pickups].filter(([, item]) => item !== 'berry');
  const places = wanted.map(([sprite]) => sprite.getPosition());
  const king = [...slimes].find(({ species }) => species === 'king');
  const place = places.find((at) => nextCell(level, hero, at)) ?? king?.getPosition();
  if (place) return { place, acts: false };
  const hasKey = belongings.count('key') > 0;
  return { place: level.placeOf(hasKey ? 'gate' : 'keeper'), acts: !hasKey };
}

/** @returns The keys to hold, and whether to press the one that acts. */
export function decide(valley) {
  const { level, hero, slimes } = valley;
  const here = hero.getPosition();
  const { place, acts } = goalOf(valley);
  const foe = [...slimes].find((slime) => here.distance(slime.getPosition()) < 22);
  const isThere = here.distance(place) < 12;
  const next = foe ?? (isThere ? place : (nextCell(level, here, place) ?? place));
  const [dx, dy] = [next.x - here.x, next.y - here.y];
  const keys = Object.keys(STEPS).filter((key) => STEPS[key][0] * dx + STEPS[key][1] * dy > 1.5);
  const isNear = here.distance(place) < 22;
  return { keys, acts: Boolean(foe) || isBush(level, next) || (acts && isNear) };
}
