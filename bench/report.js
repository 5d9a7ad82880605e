import { percentile } from './race.js';

/** Pictures may differ by this fraction: the engines filter and round edges differently. */
const TOLERANCE = 0.03;

export const misses = [];

/** Prints a figure beside its target, and notes a miss. */
export function judge(label, text, holds) {
  if (!holds) misses.push(`${label}: ${text}`);
  return holds ? text : `${text} MISSED`;
}

const ms = (value) => value.toPrecision(3);

function reportTimes(name, kind, results, floor) {
  const median = (result) => percentile(result[kind], 0.5);
  const [ours, ...others] = results;
  const cells = results.map((result) => {
    const tail = kind === 'main' ? ` (p99 ${ms(percentile(result.main, 0.99))})` : '';
    return `${result.entrant}${result.races ? '' : ' [not raced]'} ${ms(median(result))}${tail}`;
  });
  const peers = others.filter((result) => result.races);
  const ratio = Math.min(...peers.map(median)) / median(ours);
  const against = (label, times, least) =>
    judge(`${name} ${kind}`, `${times.toFixed(2)}x${label}, floor ${least}x`, times >= least);
  // A floor is one number, against the faster peer, or one for each peer.
  const verdicts =
    typeof floor === 'number'
      ? peers.slice(0, 1).map(() => against('', ratio, floor))
      : peers.map((peer) =>
          against(` ${peer.entrant}`, median(peer) / median(ours), floor[peer.entrant]),
        );
  const verdict = verdicts.join('; ');
  console.log(
    `  ${kind === 'main' ? 'main thread' : 'whole frame'}  ${verdict}  |  ms: ${cells.join(', ')}`,
  );
  return ratio;
}

/** Returns how many times faster copra's main thread was than the faster peer's. */
export function report(
  name,
  { floor = 1, wholeFloor, tolerance = TOLERANCE },
  { results, difference },
) {
  const ratio = reportTimes(name, 'main', results, floor);
  if (results[0].whole) reportTimes(name, 'whole', results, wholeFloor);
  if (difference !== null) {
    console.log(
      `  pictures     ${judge(`${name} pictures`, `differ by ${(difference * 100).toFixed(1)}%`, difference <= tolerance)}`,
    );
  }
  return ratio;
}
