import { bursts, fan, type Gun, wheel } from './guns.ts';
import type { Gift } from './pickup.ts';

export interface Species {
  readonly picture: string;
  readonly radius: number;
  /** Bolts that it takes, in the first sector. */
  readonly hull: number;
  readonly points: number;
  readonly gems: number;
  readonly gun?: Gun;
  readonly animation?: string;
  /** Whether it turns to face the way that it flies. */
  readonly steers?: boolean;
  /** Degrees per second. */
  readonly spin?: number;
  /** What it breaks into. */
  readonly fragment?: Species;
  readonly gift?: Gift;
}

export const MOTH: Species = {
  picture: 'moth-open',
  animation: 'moth',
  radius: 34,
  hull: 2,
  points: 10,
  gems: 1,
  steers: true,
};

export const SPITTING_MOTH: Species = {
  ...MOTH,
  points: 20,
  gun: { shot: 'orb', speed: 270, interval: 2.2, pattern: fan(1, 0) },
};

export const WASP: Species = {
  picture: 'wasp',
  radius: 38,
  hull: 7,
  points: 40,
  gems: 2,
  steers: true,
  gun: { shot: 'sting', speed: 400, interval: 0.16, pattern: bursts(2, 12, fan(1, 0)) },
};

export const BEETLE: Species = {
  picture: 'beetle',
  radius: 62,
  hull: 50,
  points: 200,
  gems: 6,
  gun: { shot: 'orb', speed: 270, interval: 0.4, pattern: bursts(2, 3, fan(5, 17)) },
};

export const URCHIN: Species = {
  picture: 'urchin',
  radius: 62,
  hull: 80,
  points: 350,
  gems: 9,
  spin: 70,
  gun: { shot: 'orb', speed: 200, interval: 0.36, pattern: bursts(5, 2, wheel(8, 11)) },
};

const PEBBLE: Species = { picture: 'pebble', radius: 28, hull: 3, points: 10, gems: 1, spin: 160 };

export const BOULDER: Species = {
  picture: 'boulder',
  radius: 54,
  hull: 16,
  points: 30,
  gems: 1,
  spin: -45,
  fragment: PEBBLE,
};

export function courier(gift: Gift): Species {
  return { picture: 'courier', radius: 50, hull: 4, points: 50, gems: 0, gift };
}
