import { AssetError } from './error.ts';
import { MAX_FRAMES, withinLimit } from './limits.ts';
import { plainValueOf, PlistDict, type PlistValue } from './plist/dict.ts';

interface Step {
  /** Of a frame in an atlas. */
  name: string;
  delayUnits: number;
  userInfo: Record<string, unknown> | null;
}

interface ListedAnimation {
  frames: Step[];
  /** Seconds. */
  delayPerUnit: number;
  loops: number;
  restoreOriginalFrame: boolean;
}

/** An animation property list. Format 1 has frame names and a delay; format 2 has the rest. */
export function readAnimationList(root: PlistDict): {
  sheets: string[];
  animations: Map<string, ListedAnimation>;
} {
  const properties = root.dict('properties');
  const format = properties.integer('format', 1);
  if (format > 2) throw new AssetError(`format ${format} is not 1 or 2.`, 'properties.format');
  const listed = root.dict('animations');
  const animations = new Map<string, ListedAnimation>();
  const shared = new Map<PlistValue, unknown>();
  let total = 0;
  for (const name of listed.keys()) {
    const where = `animation "${name}"`;
    const amount = (dict: PlistDict, key: string, missing: number): number => {
      const value = dict.number(key, missing);
      if (value < 0) throw new AssetError(`${key} is negative.`, where);
      return value;
    };
    const stepOf = (step: PlistValue): Step => {
      if (typeof step === 'string') return { name: step, delayUnits: 1, userInfo: null };
      if (!(step instanceof PlistDict)) throw new AssetError('a frame has no name.', where);
      const notification = step.dict('notification');
      return {
        name: step.string('spriteframe'),
        delayUnits: amount(step, 'delayUnits', 1),
        userInfo: notification.size
          ? (plainValueOf(notification, shared) as Step['userInfo'])
          : null,
      };
    };
    const fields = listed.dict(name);
    total = withinLimit(total + fields.array('frames').length, MAX_FRAMES, 'frames', where);
    animations.set(name, {
      frames: fields.array('frames').map(stepOf),
      delayPerUnit: amount(fields, fields.has('delayPerUnit') ? 'delayPerUnit' : 'delay', 0),
      // Cocos reads it as unsigned, so people write -1 for ever.
      loops: fields.integer('loops', 1) >>> 0,
      restoreOriginalFrame: fields.boolean('restoreOriginalFrame'),
    });
  }
  const sheets = properties.array('spritesheets').filter((sheet) => typeof sheet === 'string');
  return { sheets, animations };
}
