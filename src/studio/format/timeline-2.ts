/** The timeline of Studio 2 and 3. */
import { AssetError } from '../../index.ts';
import type { ParseContext } from './context.ts';
import type { Fields } from './fields.ts';
import type { Easing, KeyValues, Property, TimelineData, TrackData } from './model.ts';
import { readBlend, readFile, readRgb } from './values-2.ts';

type Reader = {
  [P in Property]: readonly [P, (key: Fields, context: ParseContext) => KeyValues[P]];
}[Property];

const pair = (key: Fields): number[] => [key.number('X'), key.number('Y')];
const MODES = { LoopAction: 'loop', NoLoopAction: 'once', SingleFrame: 'frame' } as const;
const WHOLE_TIMELINE = '-- ALL --';

const READERS: Readonly<Record<string, Reader>> = {
  Position: ['position', pair],
  Scale: ['scale', pair],
  RotationSkew: ['rotation', pair],
  Rotation: [
    'rotation',
    (key) => Array<number>(2).fill(key.number('Rotation', key.number('Value'))),
  ],
  Skew: ['skew', pair],
  AnchorPoint: ['anchor', pair],
  CColor: ['color', (key) => Object.values(readRgb(key.object('Color'))) as number[]],
  Alpha: ['opacity', (key) => [key.byte('Value', 0)]],
  ColorAlpha: ['opacity', (key) => [key.byte('Alpha')]],
  VisibleForFrame: ['visible', (key) => key.boolean('Value')],
  ZOrder: ['zOrder', (key) => key.number('Value')],
  FileData: ['picture', (key, context) => readFile('picture', key.object('TextureFile'), context)],
  BlendFunc: ['blend', (key) => readBlend(key.has('BlendFunc') ? key.object('BlendFunc') : key)],
  FrameEvent: ['event', (key) => key.string('Value')],
  ActionValue: [
    'inner',
    (key) => ({
      mode: key.choice('InnerActionType', MODES),
      // Spelt as in the files.
      clip: key.string('CurrentAniamtionName').replace(WHOLE_TIMELINE, ''),
      frame: key.size('SingleFrameIndex'),
    }),
  ],
};

/** Studio 2.0 names a track by its type of frame, and keeps the opacity in the colour. */
const OLD_NAMES: Readonly<Record<string, readonly string[]>> = {
  Anchor: ['AnchorPoint'],
  AnchorPointFrame: ['AnchorPoint'],
  PositionFrame: ['Position'],
  ScaleFrame: ['Scale'],
  RotationSkewFrame: ['RotationSkew'],
  ColorFrame: ['CColor', 'ColorAlpha'],
  VisibleFrame: ['VisibleForFrame'],
  ZOrderFrame: ['ZOrder'],
  TextureFrame: ['FileData'],
  EventFrame: ['FrameEvent'],
};

export function readTimeline(content: Fields, context: ParseContext): TimelineData {
  const animation = content.object('Animation');
  return {
    duration: animation.size('Duration'),
    speed: animation.size('Speed') || 1,
    tracks: animation.objects('Timelines').flatMap((track) => readTracks(track, context)),
    clips: content.objects('AnimationList').map((clip) => {
      const startIndex = clip.size('StartIndex');
      const endIndex = Math.max(startIndex, clip.size('EndIndex'));
      return { name: clip.string('Name'), startIndex, endIndex };
    }),
  };
}

function readTracks(track: Fields, context: ParseContext): TrackData[] {
  const frames = track.objects('Frames');
  context.countKeys(frames.length);
  if (frames.length === 0) return [];
  const given = track.string('Property', track.string('FrameType'));
  return (Object.hasOwn(OLD_NAMES, given) ? OLD_NAMES[given] : [given]).map((name) => {
    if (!Object.hasOwn(READERS, name))
      throw new AssetError(`"${name}" is not a property that can be animated.`, track.where);
    const [property, read] = READERS[name];
    const keys = frames.map((key) => ({
      frame: key.number('FrameIndex'),
      value: read(key, context),
      easing: key.boolean('Tween', true) ? readEasing(key.object('EasingData')) : null,
    }));
    keys.sort((a, b) => a.frame - b.frame);
    return { actionTag: track.number('ActionTag'), property, keys } as TrackData;
  });
}

function readEasing(easing: Fields): Easing {
  const type = easing.number('Type');
  if (type !== -1) return type;
  const heights = easing.objects('Points').map((point) => point.number('Y'));
  return heights.length === 4 ? heights : 0;
}
