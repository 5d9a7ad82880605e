// Packers write the fields of every frame in one order. A pattern for that order is compiled to
// machine code at once, and reads a large atlas in well under half the time of `JSON.parse`.
import { frameFromJson } from './atlas-json-frame.ts';
import type { PackedFrame } from './atlas.ts';
import { MAX_FRAMES, withinLimit } from './limits.ts';

const NAME = String.raw`"([^"\\\0-\x1f]*)"`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
/** `#` is a number that is used, and `~` one that is not. */
const FIELDS =
  '"frame" : { "x" : # , "y" : # , "w" : # , "h" : # } , ' +
  '"rotated" : (?:(t)rue|false) , "trimmed" : (?:true|false) , ' +
  '"spriteSourceSize" : { "x" : # , "y" : # , "w" : ~ , "h" : ~ } , ' +
  '"sourceSize" : { "w" : # , "h" : # } ' +
  '(?:, "(?:pivot|anchor)" : { "x" : # , "y" : # } )?(?:, "duration" : # )?}';

function patternOf(template: string): RegExp {
  const source = template.replaceAll('#', `(${NUMBER})`).replaceAll('~', NUMBER);
  return new RegExp(source.replaceAll(' ', String.raw`\s*`), 'y');
}

const START = /^\s*\{\s*"frames"\s*:\s*([{[])/;
const IN_HASH = /* @__PURE__ */ patternOf(` ${NAME} : { ${FIELDS} [,}]`);
const IN_ARRAY = /* @__PURE__ */ patternOf(` { "filename" : ${NAME} , ${FIELDS} [,\\]]`);

/** Whether a text starts with a frame in the packers' order. */
export function startsLikeAtlas(head: string): boolean {
  return framePatternOf(head)?.test(head) ?? false;
}

/** The frames, and the rest of the root object. Null if anything departs from the packers' order. */
export function scanAtlas(text: string): { frames: PackedFrame[]; rest: unknown } | null {
  const pattern = framePatternOf(text);
  const frames: PackedFrame[] = [];
  if (!pattern) return null;
  do {
    const match = pattern.exec(text);
    if (!match) return null;
    const fields = {
      frame: { x: +match[2], y: +match[3], w: +match[4], h: +match[5] },
      rotated: match[6] !== undefined,
      spriteSourceSize: { x: +match[7], y: +match[8] },
      sourceSize: { w: +match[9], h: +match[10] },
      pivot: match[11] ? { x: +match[11], y: +match[12] } : undefined,
      duration: match[13] ? +match[13] : undefined,
    };
    withinLimit(frames.push(frameFromJson(match[1], fields, 0)), MAX_FRAMES, 'frames');
  } while (text[pattern.lastIndex - 1] === ',');
  try {
    return { frames, rest: JSON.parse(`{"frames":[]${text.slice(pattern.lastIndex)}`) };
  } catch {
    return null;
  }
}

/** Set to match the first frame. */
function framePatternOf(text: string): RegExp | undefined {
  const start = START.exec(text);
  if (!start) return undefined;
  const pattern = start[1] === '{' ? IN_HASH : IN_ARRAY;
  pattern.lastIndex = start[0].length;
  return pattern;
}
