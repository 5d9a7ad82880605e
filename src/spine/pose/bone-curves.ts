import * as spine from '@esotericsoftware/spine-core';

const ROTATION = 0;
const X = 1;
const Y = 2;
const SCALE_X = 3;
const SCALE_Y = 4;
const SHEAR_X = 5;
const SHEAR_Y = 6;

/** Numbers in a segment: its start in seconds, the value then, and the change in a second. */
const SEGMENT = 3;
/** The runtime keeps a Bézier curve as this many points between its two keys. */
const BEZIER_POINTS = 9;
const STEPPED = 1;
const FIRST_BEZIER = 2;
/** Starts of searches: about one a frame, up to a limit that keeps the table small. */
const SPANS_PER_SECOND = 60;
const MAX_SPANS = 256;

/** The properties of a bone that a timeline's values go to. */
function propertiesOf(timeline: spine.Timeline): number[] | undefined {
  return new Map<unknown, number[]>([
    [spine.RotateTimeline, [ROTATION]],
    [spine.TranslateTimeline, [X, Y]],
    [spine.TranslateXTimeline, [X]],
    [spine.TranslateYTimeline, [Y]],
    [spine.ScaleTimeline, [SCALE_X, SCALE_Y]],
    [spine.ScaleXTimeline, [SCALE_X]],
    [spine.ScaleYTimeline, [SCALE_Y]],
    [spine.ShearTimeline, [SHEAR_X, SHEAR_Y]],
    [spine.ShearXTimeline, [SHEAR_X]],
    [spine.ShearYTimeline, [SHEAR_Y]],
  ]).get(timeline.constructor);
}

/**
 * The straight segments that the runtime follows for one value of a timeline, from before its first
 * key to the end of time. Null if time runs backwards in it, as it can in a file made by hand.
 */
function segmentsOf(timeline: spine.Timeline, value: number, atRest: number): number[] | null {
  const { frames, curves } = timeline as spine.Timeline & { curves: Float32Array };
  const entries = timeline.getFrameEntries();
  const segments = [-Number.MAX_SAFE_INTEGER, atRest, 0];
  for (let at = 0; at < frames.length; at += entries) {
    const curve = curves[at / entries];
    const points = [frames[at], frames[at + 1 + value]];
    if (curve >= FIRST_BEZIER) {
      const from = curve - FIRST_BEZIER + value * BEZIER_POINTS * 2;
      points.push(...curves.subarray(from, from + BEZIER_POINTS * 2));
    }
    points.push(frames[at + entries] ?? Infinity, frames[at + entries + 1 + value]);
    for (let i = 0; i + 2 < points.length; i += 2) {
      const seconds = points[i + 2] - points[i];
      if (!(seconds >= 0)) return null;
      const slope = curve === STEPPED ? 0 : (points[i + 3] - points[i + 1]) / seconds;
      if (seconds > 0) segments.push(points[i], points[i + 1], slope);
    }
  }
  segments.push(Infinity, 0, 0);
  return segments;
}

/**
 * All the bone timelines of an animation as one, for when it plays at full weight. The runtime makes
 * a virtual call and two linear searches for each; this reads the same values from one table.
 */
export class BoneCurves {
  /** The timelines that this does not stand for. */
  readonly others: spine.Timeline[] = [];
  /** For each curve: its bone × 8 + its property. */
  readonly #targets: Int32Array;
  readonly #segments: Float64Array;
  /** For each span of time, then for each curve: where its segment at the start of the span is. */
  readonly #starts: Int32Array;
  readonly #spans: number;
  readonly #spansPerSecond: number;

  constructor({ timelines, duration }: spine.Animation) {
    const targets: number[] = [];
    const curves: number[][] = [];
    for (const timeline of timelines) {
      const properties = propertiesOf(timeline) ?? [];
      const own = properties.map((property, value) =>
        segmentsOf(timeline, value, property === SCALE_X || property === SCALE_Y ? 1 : 0),
      );
      if (own.length === 0 || own.includes(null)) {
        this.others.push(timeline);
        continue;
      }
      const { boneIndex } = timeline as spine.RotateTimeline;
      targets.push(...properties.map((property) => boneIndex * 8 + property));
      curves.push(...(own as number[][]));
    }
    this.#targets = Int32Array.from(targets);
    this.#segments = Float64Array.from(curves.flat());
    this.#spans = Math.min(Math.ceil(duration * SPANS_PER_SECOND) || 1, MAX_SPANS);
    this.#spansPerSecond = duration > 0 ? this.#spans / duration : 1;
    this.#starts = new Int32Array(this.#spans * curves.length);
    let first = 0;
    curves.forEach(({ length }, curve) => {
      // The first span also takes the times before 0.
      for (let span = 0, at = first; span < this.#spans; span++) {
        while (span > 0 && this.#segments[at + SEGMENT] < span / this.#spansPerSecond)
          at += SEGMENT;
        this.#starts[span * curves.length + curve] = at;
      }
      first += length;
    });
  }

  /** Called as a timeline is. */
  apply({ bones }: spine.Skeleton, _lastTime: number, time: number): void {
    const targets = this.#targets;
    const segments = this.#segments;
    const starts = this.#starts;
    const span = Math.max(0, Math.min(time * this.#spansPerSecond, this.#spans - 1)) | 0;
    for (let curve = 0, row = span * targets.length; curve < targets.length; curve++) {
      const bone = bones[targets[curve] >> 3];
      if (!bone.active) continue;
      let at = starts[row + curve];
      while (segments[at + SEGMENT] <= time) at += SEGMENT;
      const value = segments[at + 1] + (time - segments[at]) * segments[at + 2];
      const setup = bone.data;
      switch (targets[curve] & 7) {
        case ROTATION:
          bone.rotation = setup.rotation + value;
          break;
        case X:
          bone.x = setup.x + value;
          break;
        case Y:
          bone.y = setup.y + value;
          break;
        case SCALE_X:
          bone.scaleX = setup.scaleX * value;
          break;
        case SCALE_Y:
          bone.scaleY = setup.scaleY * value;
          break;
        case SHEAR_X:
          bone.shearX = setup.shearX + value;
          break;
        default:
          bone.shearY = setup.shearY + value;
      }
    }
  }
}
