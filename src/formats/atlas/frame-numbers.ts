/**
 * Aseprite's tags, slices and cels count the frames of the drawing. An export may leave frames out,
 * and other tools sort them by name, so a frame's place in the file is only the last resort.
 */
import { AssetError } from '../error.ts';
import { withinLimit } from '../limits.ts';

export interface TagRange {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** Frames whose names differ only in their last number. */
interface Series {
  /** The name without that number. */
  readonly stem: string;
  /** Indices in the file, by their number. */
  readonly members: Map<number, number>;
}

/** The name that Aseprite gives by default, which counts from 0. */
const DEFAULT_NAME = / \.ase(prite)?$/;
const MAX_COMPARISONS = 1_000_000;

/**
 * Each frame's number in the drawing, or undefined for one that repeats a number on another layer.
 * @param version Aseprite's, from the file.
 */
export function frameNumbersOf(
  names: readonly string[],
  tags: readonly TagRange[],
  version: string,
): (number | undefined)[] {
  const byPlace = [...names.keys()];
  const all = seriesOf(names);
  if (!all) return byPlace;
  const numbers = Array<number | undefined>(names.length).fill(undefined);
  const assign = ({ members }: Series, shift: number): void =>
    members.forEach((index, number) => (numbers[index] = number + shift));
  const lastTagged = tags.reduce((last, { to }) => Math.max(last, to), -1);

  const named = all.length > 1 ? seriesNamedAfterTags(all, tags) : new Map<Series, TagRange>();
  for (const [series, { from, to }] of named) {
    const [first, last] = spanOf(series);
    // Its names count either from the start of the tag or from that of the drawing.
    assign(series, first >= from && last <= to ? 0 : from - (last > to - from ? first : 0));
  }
  if (named.size > 0) return numbers;

  const [series] = all;
  const [first, last] = spanOf(series);
  if (all.length > 1 && lastTagged > last) return byPlace;
  if (series.stem === '' && !isSorted(names)) return byPlace;
  const isOutOfReach = lastTagged < first && first > 0;
  // Version 1.2 moves its tags up when it leaves out an empty frame.
  if ((isOutOfReach || version.startsWith('1.2')) && lastTagged < series.members.size) {
    const ascending = [...series.members].sort(([a], [b]) => a - b);
    for (const [rank, [, index]] of ascending.entries()) numbers[index] = rank;
    return numbers;
  }
  assign(series, first === 1 && countsFromOne(series, last, lastTagged) ? -1 : 0);
  return numbers;
}

/** Null if a name has no number, or the same as another. */
function seriesOf(names: readonly string[]): Series[] | null {
  const all = new Map<string, Series>();
  for (const [index, name] of names.entries()) {
    const match = /(?<!\d)\d+(?=\D*$)/.exec(name);
    if (!match) return null;
    const stem = name.slice(0, match.index) + name.slice(match.index + match[0].length);
    if (!all.has(stem)) all.set(stem, { stem, members: new Map() });
    const { members } = all.get(stem)!;
    if (members.has(+match[0])) return null;
    members.set(+match[0], index);
  }
  return all.size > 0 ? [...all.values()] : null;
}

/** An export that is split by tags has names such as `hero #walk 0` and `hero #run 0`. */
function seriesNamedAfterTags(all: Series[], tags: readonly TagRange[]): Map<Series, TagRange> {
  withinLimit(
    all.length * tags.length,
    MAX_COMPARISONS,
    'pairs of a tag and a frame name',
    'frameTags',
  );
  const byRest = new Map<string, Map<Series, TagRange>>();
  for (const series of all) {
    for (const tag of tags) {
      const at = tag.name ? series.stem.lastIndexOf(tag.name) : -1;
      if (at < 0) continue;
      const rest = `${series.stem.slice(0, at)}\0${series.stem.slice(at + tag.name.length)}`;
      byRest.set(rest, (byRest.get(rest) ?? new Map<Series, TagRange>()).set(series, tag));
    }
  }
  return [...byRest.values()].find(({ size }) => size > 1) ?? new Map();
}

/** Names that start at 1 either count from there, or the export has left out frame 0. */
function countsFromOne({ stem }: Series, last: number, lastTagged: number): boolean {
  if (lastTagged >= last) return false;
  if (!DEFAULT_NAME.test(stem) || lastTagged < 0) return true;
  throw new AssetError(
    'the first frame is numbered 1, so the tags could mean either of two frames. ' +
      'Export all frames, empty ones too, with {frame} in their names.',
    'frameTags',
  );
}

function spanOf({ members }: Series): [first: number, last: number] {
  const numbers = Float64Array.from(members.keys()).sort();
  return [numbers[0], numbers.at(-1)!];
}

/** As numbers or as text. */
function isSorted(names: readonly string[]): boolean {
  const rest = names.slice(1);
  return rest.every((name, i) => +names[i] < +name) || rest.every((name, i) => names[i] < name);
}
