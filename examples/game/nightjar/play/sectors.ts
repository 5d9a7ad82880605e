/** The whole campaign. A wave begins when nothing is left of the last. */
import { Color3B } from 'copra';
import { MIDDLE } from '../look.ts';
import {
  cross,
  dive,
  drop,
  type Flight,
  hover,
  loop,
  type Side,
  slalom,
  swoop,
} from './flights.ts';
import type { Gift } from './pickup.ts';
import {
  BEETLE,
  BOULDER,
  courier,
  MOTH,
  type Species,
  SPITTING_MOTH,
  URCHIN,
  WASP,
} from './species.ts';

export interface Arrival {
  /** Seconds into the wave. */
  readonly time: number;
  readonly species: Species;
  readonly flight: Flight;
}

export interface Sector {
  readonly name: string;
  readonly sky: Color3B;
  /** Multiplies the enemies' hulls, and by its root the speed of their shots. */
  readonly heat: number;
  readonly waves: readonly (readonly Arrival[])[];
}

const [LEFT, RIGHT] = [-1, 1] as const;

/** One enemy for each flight, `gap` seconds apart. */
function squad(time: number, species: Species, gap: number, flights: Flight[]): Arrival[] {
  return flights.map((flight, i) => ({ time: time + i * gap, species, flight }));
}

const moths = (time: number, flight: Flight, species = MOTH): Arrival[] =>
  squad(time, species, 0.27, Array<Flight>(8).fill(flight));
const spitters = (time: number, flight: Flight): Arrival[] => moths(time, flight, SPITTING_MOTH);
/** Nine moths in a V, point first. */
const wedge = (time: number): Arrival[] =>
  [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((place) => ({
    time: time + Math.abs(place) * 0.18,
    species: MOTH,
    flight: drop(MIDDLE + place * 75, 340),
  }));
const wasps = (time: number, gap: number, ...xs: number[]): Arrival[] =>
  squad(time, WASP, gap, xs.map(dive));
const beetles = (time: number, ...xs: number[]): Arrival[] =>
  squad(
    time,
    BEETLE,
    0.5,
    xs.map((x) => hover(x, 1020)),
  );
const urchins = (time: number, ...xs: number[]): Arrival[] =>
  squad(
    time,
    URCHIN,
    0.5,
    xs.map((x) => hover(x, 900, 11)),
  );
/** Steps of 347 scatter them over the field with no pattern that shows. */
const boulders = (time: number, count: number, gap: number): Arrival[] =>
  squad(
    time,
    BOULDER,
    gap,
    Array.from({ length: count }, (_, i) => drop(70 + (((i + 1) * 347) % 580))),
  );
const supply = (time: number, gift: Gift, side: Side): Arrival[] =>
  squad(time, courier(gift), 0, [cross(side, 880)]);

const wave = (...squads: Arrival[][]): Arrival[] => squads.flat();

export const SECTORS: readonly Sector[] = [
  {
    name: 'The Shallows',
    sky: Color3B.fromHex(0x2a6cc8),
    heat: 1,
    waves: [
      wave(
        moths(0, swoop(LEFT)),
        moths(0, swoop(RIGHT)),
        supply(1, 'power', RIGHT),
        wedge(3),
        moths(5, loop(LEFT)),
        moths(5, loop(RIGHT)),
        wedge(9),
      ),
      wave(
        wasps(0, 1.1, 180, 540, 360),
        moths(3, slalom(LEFT)),
        moths(6, slalom(RIGHT)),
        wasps(9, 0.5, 120, 360, 600),
      ),
      wave(
        beetles(0, 360),
        moths(3, swoop(RIGHT)),
        spitters(6, loop(RIGHT)),
        supply(8, 'shield', LEFT),
        moths(10, swoop(LEFT)),
      ),
      wave(
        boulders(0, 6, 1.2),
        wasps(4, 1.5, 600, 120, 360),
        beetles(9, 190, 530),
        supply(11, 'power', LEFT),
      ),
    ],
  },
  {
    name: 'The Rubble',
    sky: Color3B.fromHex(0x1b9484),
    heat: 1.3,
    waves: [
      wave(boulders(0, 12, 0.8), spitters(3, cross(LEFT)), spitters(7, cross(RIGHT))),
      wave(
        urchins(0, 360),
        moths(2, slalom(LEFT)),
        moths(2, slalom(RIGHT)),
        spitters(7, loop(LEFT)),
        supply(9, 'power', RIGHT),
      ),
      wave(
        wasps(0, 0.45, 100, 230, 360, 490, 620),
        wasps(3.5, 0.45, 620, 490, 360, 230, 100),
        beetles(6, 160, 560),
        spitters(9, swoop(LEFT)),
        supply(11, 'repair', LEFT),
      ),
      wave(
        moths(0, loop(LEFT)),
        moths(0, loop(RIGHT)),
        beetles(3, 360),
        spitters(5, slalom(RIGHT)),
        wasps(9, 0.4, 120, 600, 360),
      ),
      wave(
        urchins(0, 190, 530),
        boulders(4, 6, 1.2),
        spitters(8, loop(RIGHT)),
        supply(10, 'shield', RIGHT),
      ),
    ],
  },
  {
    name: 'The Hive',
    sky: Color3B.fromHex(0x8a3fd0),
    heat: 1.65,
    waves: [
      wave(
        spitters(0, swoop(LEFT)),
        spitters(0, swoop(RIGHT)),
        spitters(4, loop(LEFT)),
        spitters(4, loop(RIGHT)),
        wasps(8, 0.3, 120, 600, 240, 480, 360),
        supply(9, 'power', LEFT),
      ),
      wave(
        beetles(0, 360, 140, 580),
        moths(3, slalom(LEFT)),
        moths(5, slalom(RIGHT)),
        wasps(8, 0.7, 100, 620, 260, 460),
        supply(10, 'shield', RIGHT),
      ),
      wave(
        boulders(0, 10, 0.9),
        urchins(3, 360),
        wasps(6, 0.9, 100, 620, 100, 620),
        spitters(10, cross(LEFT)),
        supply(11, 'power', RIGHT),
      ),
      wave(
        wasps(0, 0.6, 100, 620, 230, 490, 360, 100, 620),
        spitters(4, cross(RIGHT)),
        beetles(7, 200, 520),
        moths(9, loop(LEFT)),
      ),
      wave(
        urchins(0, 170, 550),
        beetles(4, 360),
        spitters(7, swoop(RIGHT)),
        spitters(10, swoop(LEFT)),
        supply(13, 'repair', LEFT),
      ),
    ],
  },
];

export const QUEEN_SKY = Color3B.fromHex(0xa8382c);
