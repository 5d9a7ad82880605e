/** What enemies fire. Angles are degrees, clockwise from straight up. */
import type { ShotKind } from './shot.ts';

/** The headings of a volley, given that of the ship and how many volleys came before. */
type Pattern = (aim: number, volley: number) => number[];

export interface Gun {
  readonly shot: ShotKind;
  /** Points per second. */
  readonly speed: number;
  /** Seconds between volleys. */
  readonly interval: number;
  readonly pattern: Pattern;
}

/** Headings `gap` apart, around `middle`. */
export function spread(middle: number, count: number, gap: number): number[] {
  return Array.from({ length: count }, (_, i) => middle + (i - (count - 1) / 2) * gap);
}

export function fan(count: number, gap: number): Pattern {
  return (aim) => spread(aim, count, gap);
}

/** All round, and `turn` further with each volley: with few arms it is a spiral. */
export function wheel(arms: number, turn: number): Pattern {
  return (_, volley) => spread(volley * turn, arms, 360 / arms);
}

/** Fires `count` volleys, then holds fire for as many as `rest`. */
export function bursts(count: number, rest: number, pattern: Pattern): Pattern {
  return (aim, volley) => (volley % (count + rest) < count ? pattern(aim, volley) : []);
}
