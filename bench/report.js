import { percentile } from './race.js';

/** Pictures may differ by this fraction: the engines filter and round edges differently. */
const TOLERANCE = 0.03;
/** Milliseconds a frame by which a workload with no floor may trail the faster peer. */
const ALLOWANCE = 0.05;
/** The headline's geometric means, and the floors of those that have one. */
const MEANS = { 'game-shaped': null, 'sprite-only': 5, 'whole-frame': null };

export const misses = [];
const headline = [];

/** Prints a figure beside its target, and notes a miss. */
export function judge(label, text, holds) {
  if (!holds) misses.push(`${label}: ${text}`);
  return holds ? text : `${text} MISSED`;
}

const ms = (value) => value.toPrecision(3);
const times = (ratio) => `${ratio.toFixed(2)}x`;

/**
 * Judges copra's milliseconds against the faster peer's. A one-off job, such as loading a file, counts
 * as one frame: the whole of it gets one allowance.
 */
export function judgeSpeed(label, ours, theirs, { floor, goal } = {}) {
  const ratio = theirs / ours;
  if (floor) {
    const text = `${times(ratio)}, floor ${floor}x${goal ? `, goal ${goal}x` : ''}`;
    return judge(label, text, ratio >= floor);
  }
  const behind = ours > theirs ? `, ${ms(ours - theirs)} ms behind, limit ${ALLOWANCE}` : '';
  return judge(label, times(ratio) + behind, ours - theirs <= ALLOWANCE);
}

/** Returns how many times faster copra was than the faster peer, if any ran. */
function reportTimes(name, kind, results, targets) {
  const median = (result) => percentile(result[kind], 0.5);
  const cell = (result) => {
    const tail = kind === 'main' ? ` (p99 ${ms(percentile(result.main, 0.99))})` : '';
    return `${result.entrant} ${ms(median(result))}${tail}`;
  };
  const raced = results.filter((result) => result.races);
  const [ours, ...peers] = raced.map(median);
  const title = kind === 'main' ? 'main thread' : 'whole frame';
  const cells = `ms: ${raced.map(cell).join(', ')}`;
  if (peers.length === 0) return console.log(`  ${title}  ${cells}`);

  const theirs = Math.min(...peers);
  console.log(`  ${title}  ${judgeSpeed(`${name} ${kind}`, ours, theirs, targets)}  |  ${cells}`);
  for (const result of results.filter(({ races }) => !races))
    console.log(`    not raced  ${times(median(result) / ours)}  |  ms: ${cell(result)}`);
  return theirs / ours;
}

export function report(name, workload, { results, difference }) {
  const { group, tolerance = TOLERANCE } = workload;
  const main = reportTimes(name, 'main', results, workload);
  const whole = results[0].whole && reportTimes(name, 'whole', results);
  if (group && main) headline.push({ group, name, ratio: main });
  if (group && whole) headline.push({ group: 'whole-frame', name, ratio: whole });
  if (difference === null) return;
  const text = `differ by ${(difference * 100).toFixed(1)}%`;
  console.log(`  pictures     ${judge(`${name} pictures`, text, difference <= tolerance)}`);
}

export function reportMeans() {
  if (headline.length > 0) console.log('\n== headline: geometric means, against the faster peer');
  for (const [group, floor] of Object.entries(MEANS)) {
    const scenes = headline.filter((scene) => scene.group === group);
    if (scenes.length === 0) continue;
    const mean = scenes.reduce((product, { ratio }) => product * ratio, 1) ** (1 / scenes.length);
    const verdict = floor ? judgeSpeed(`${group} mean`, 1, mean, { floor }) : times(mean);
    const parts = scenes.map(({ name, ratio }) => `${name} ${times(ratio)}`);
    console.log(`  ${group}  ${verdict}  |  ${parts.join(', ')}`);
  }
}
