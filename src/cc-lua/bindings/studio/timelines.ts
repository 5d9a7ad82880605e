/** `ccs.ActionTimeline`, and the tracks and frames of one that is built in code. */
import { frameOf, spriteFrameCache } from '../../../cc/assets/frame-cache.ts';
import { ActionTimeline } from '../../../cc/ccs/action-timeline.ts';
import type * as copra from '../../../index.ts';
import type { Easing, Property, TrackData } from '../../../studio/format/model.ts';
import type * as studio from '../../../studio/index.ts';
import { bind } from '../bridge/definition.ts';
import { Action } from '../cc/actions.ts';
import { Ref } from '../cc/ref.ts';
import { CodedScene, extensionOf, type Writable } from './coded-node.ts';

const CUSTOM_CURVE = -1;
const INNER_MODES = ['loop', 'once', 'frame'];

/** One key of a track. */
class Frame {
  property: Property = 'event';
  value: unknown = '';
  index = 0;
  tweens = true;
  easing: Easing = 0;
  node: copra.Node | null = null;

  getFrameIndex(): number {
    return this.index;
  }

  setFrameIndex(index: number): void {
    this.index = index;
  }

  setTween(tweens: boolean): void {
    this.tweens = tweens;
  }

  setTweenType(type: number): void {
    if (type !== CUSTOM_CURVE) this.easing = type;
  }

  /** The x and y of each of a curve's four points. */
  setEasingParams(numbers: number[]): void {
    if (numbers.length === 8) this.easing = numbers.filter((_, i) => i % 2 === 1);
  }

  getNode(): copra.Node | null {
    return this.node;
  }
}

class Timeline {
  readonly frames: Frame[] = [];
  node: copra.Node | null = null;

  addFrame(frame: Frame): void {
    this.frames.push(frame);
  }

  getFrames(): Frame[] {
    return this.frames;
  }

  setNode(node: copra.Node): void {
    this.node = node;
  }

  getNode(): copra.Node | null {
    return this.node;
  }
}

function trackOf({ frames, node }: Timeline): TrackData[] {
  if (!node || frames.length === 0) return [];
  const keys = frames.map(({ index, value, tweens, easing }) => ({
    frame: index,
    value,
    easing: tweens ? easing : null,
  }));
  keys.sort((a, b) => a.frame - b.frame);
  return [
    {
      actionTag: extensionOf(node).getActionTag(),
      property: frames[0].property,
      keys,
    } as TrackData,
  ];
}

class CodedTimeline extends ActionTimeline {
  readonly #timelines: Timeline[] = [];
  readonly #tracks: TrackData[];
  #boundCount = 0;

  constructor(tracks: TrackData[] = []) {
    super(new CodedScene({ duration: 0, speed: 1, tracks, clips: [] }));
    this.#tracks = tracks;
  }

  addTimeline(timeline: Timeline): void {
    this.#timelines.push(timeline);
  }

  override startWithTarget(target: copra.Node): void {
    this.#boundCount = this.#timelines.length;
    this.#tracks.length = 0;
    for (const timeline of this.#timelines) this.#tracks.push(...trackOf(timeline));
    // An outer timeline's keys may play this one.
    (extensionOf(target) as Writable<studio.ComExtensionData>).timeline = this;
    super.startWithTarget(target);
  }

  override step(dt: number): void {
    if (this.#boundCount < this.#timelines.length) this.startWithTarget(this.getTarget()!);
    super.step(dt);
  }
}

const FrameBase = bind(Frame, Ref);

/** @param setters Each gives the key's new value, from its argument and the old value. */
function keyOf<Value, Name extends string>(
  property: Property,
  first: Value,
  setters: Record<Name, (given: never, old: Value) => Value>,
) {
  class Key extends Frame {
    override property = property;
    override value: unknown = first;
  }
  const methods = Object.fromEntries(
    Object.entries<(given: never, old: Value) => Value>(setters).map(([name, next]) => [
      name,
      function (this: Key, given: never) {
        this.value = next(given, this.value as Value);
      },
    ]),
  ) as Record<Name, (given: never) => void>;
  return bind(Key, FrameBase, { methods, statics: { create: () => new Key() } });
}

const itself = <T>(given: T): T => given;
const setFirst = (x: number, [, y]: number[]): number[] => [x, y];
const setSecond = (y: number, [x]: number[]): number[] => [x, y];
const setBoth = ({ x, y }: copra.Point): number[] => [x, y];
const skews = { setSkewX: setFirst, setSkewY: setSecond };

class EventFrame extends Frame {
  getEvent(): string {
    return this.value as string;
  }

  setEvent(event: string): void {
    this.value = event;
  }
}

function eventFrameOf(frame: studio.EventFrame): EventFrame {
  const fields = { value: frame.getEvent(), index: frame.getFrameIndex(), node: frame.getNode() };
  return Object.assign(new EventFrame(), fields);
}

/** @internal */
export const timelineClasses = {
  ActionTimeline: bind(ActionTimeline, Action, {
    statics: { create: () => new CodedTimeline() },
    methods: {
      addTimeline(timeline: Timeline) {
        if (this instanceof CodedTimeline) return this.addTimeline(timeline);
        throw new Error('addTimeline: a timeline from a file takes no more tracks.');
      },
      setFrameEventCallFunc(listener: (frame: EventFrame) => unknown) {
        this.setFrameEventCallFunc((frame) => listener(eventFrameOf(frame)));
      },
      IsAnimationInfoExists(name: string) {
        return this.isAnimationInfoExists(name);
      },
    },
  }),
  Timeline: bind(Timeline, Ref, { statics: { create: () => new Timeline() } }),
  Frame: FrameBase,
  EventFrame: bind(EventFrame, FrameBase, { statics: { create: () => new EventFrame() } }),
  PositionFrame: keyOf('position', [0, 0], {
    setX: setFirst,
    setY: setSecond,
    setPosition: setBoth,
  }),
  ScaleFrame: keyOf('scale', [1, 1], {
    setScaleX: setFirst,
    setScaleY: setSecond,
    setScale: (both: number) => [both, both],
  }),
  RotationFrame: keyOf('rotation', [0, 0], { setRotation: (both: number) => [both, both] }),
  RotationSkewFrame: keyOf('rotation', [0, 0], skews),
  SkewFrame: keyOf('skew', [0, 0], skews),
  AnchorPointFrame: keyOf('anchor', [0.5, 0.5], { setAnchorPoint: setBoth }),
  AlphaFrame: keyOf('opacity', [255], { setAlpha: (alpha: number) => [alpha] }),
  ColorFrame: keyOf('color', [255, 255, 255], { setColor: ({ r, g, b }: copra.Rgb) => [r, g, b] }),
  VisibleFrame: keyOf('visible', true, { setVisible: itself }),
  ZOrderFrame: keyOf('zOrder', 0, { setZOrder: itself }),
  BlendFuncFrame: keyOf('blend', { src: 1, dst: 771 }, { setBlendFunc: itself }),
  TextureFrame: keyOf('picture', undefined as copra.SpriteFrame | undefined, {
    setTextureName: (name: string) =>
      (spriteFrameCache.getSpriteFrame(name) ?? frameOf(name))?.getNative(),
  }),
  InnerActionFrame: keyOf(
    'inner',
    { mode: 'loop', clip: '', frame: 0 },
    {
      setInnerActionType: (type: number, old) => ({ ...old, mode: INNER_MODES[type] }),
      setAnimationName: (clip: string, old) => ({ ...old, clip }),
      setSingleFrameIndex: (frame: number, old) => ({ ...old, frame }),
      setEnterWithName: (_: boolean, old) => old,
    },
  ),
};
