import type { AtlasData, PackedFrame } from './atlas.ts';
import { POLYGON_FIELDS, polygonOf } from './polygon.ts';
import { AssetError } from '../error.ts';
import { MAX_FRAMES, withinLimit } from '../limits.ts';
import { PlistDict } from '../plist/dict.ts';

/** `{x,y}` and `{{x,y},{w,h}}`. */
const PAIR = /^\s*\{([^{},]+),([^{},]+)\}\s*$/;
const TWO_PAIRS = /^\s*\{\s*\{([^{},]+),([^{},]+)\}\s*,\s*\{([^{},]+),([^{},]+)\}\s*\}\s*$/;
/** A binary list can give one long outline, or list of aliases, to any number of frames. */
const MAX_LIST_ITEMS = 10_000_000;

/** Formats 0 to 3, as Zwoptex, TexturePacker and Cocos Studio write them. */
export function atlasFromPlist(root: PlistDict): AtlasData<PackedFrame> {
  const listed = root.get('frames');
  if (!(listed instanceof PlistDict)) throw new AssetError('expected a dictionary.', 'frames');
  withinLimit(listed.size, MAX_FRAMES, 'frames');
  const metadata = root.dict('metadata');
  const format = metadata.integer('format');
  if (format < 0 || format > 3) {
    throw new AssetError(`format ${format} is not 0, 1, 2 or 3.`, 'metadata.format');
  }

  const frames = new Map<string, PackedFrame>();
  let items = 0;
  for (const name of listed.keys()) {
    const fields = listed.dict(name);
    const frame = frameOf(name, fields, formatOf(fields, format));
    const aliases = fields.array('aliases');
    items +=
      aliases.length +
      (frame.polygon?.vertices.length ?? 0) +
      (frame.polygon?.triangles.length ?? 0);
    withinLimit(items, MAX_LIST_ITEMS, 'aliases and polygon numbers');
    frames.set(name, frame);
    for (const alias of aliases) {
      if (typeof alias === 'string' && !listed.has(alias)) frames.set(alias, frame);
    }
  }
  const image = metadata.string('textureFileName') || null;
  const premultiplied = metadata.boolean('premultiplyAlpha');
  const images = [variantOf(image, metadata.string('realTextureFileName')) ?? image];
  const unused = { animations: new Map(), frameLists: new Map(), linkedSheets: [], slices: [] };
  return { image, images, premultiplied, frames, scale: 1, ...unused };
}

/**
 * For cocos2d-iphone, TexturePacker names an image without its suffix for the device, which the
 * engine added. The rectangles are those of the image with it.
 */
function variantOf(image: string | null, real: string): string | undefined {
  const suffix = /(-hd|-ipad|-ipadhd|-iphone5|-iphone5hd|@\dx)(?=\.)/;
  return image === real.replace(suffix, '') ? real : undefined;
}

/** Scripts that merge or write atlases get the metadata wrong, so the frame's own keys come first. */
function formatOf(fields: PlistDict, stated: number): number {
  if (fields.has('textureRect') && (stated === 3 || !fields.has('frame'))) return 3;
  if (fields.has('frame')) return stated === 1 ? 1 : 2;
  return fields.has('x') ? 0 : stated;
}

function frameOf(name: string, fields: PlistDict, format: number): PackedFrame {
  const fault = (reason: string): AssetError => new AssetError(reason, `frame "${name}"`);
  /** As in Cocos, a missing key is all zeros, and so is a part that is no number. */
  const numbers = (key: string, shape = PAIR): number[] => {
    const text = fields.string(key);
    if (!text && shape === PAIR) return [0, 0];
    const parts = shape.exec(text) ?? [];
    const values: number[] = [];
    for (let i = 1; i < parts.length; i++) values.push(+parts[i] || parseFloat(parts[i]) || 0);
    if (values.length > 0 && values.every(Number.isFinite)) return values;
    const expected = shape === PAIR ? '{x,y}' : '{{x,y},{w,h}}';
    throw fault(`${key} should read like ${expected}, and is "${text.slice(0, 40)}".`);
  };

  let x, y, width, height, offset, size;
  if (format === 0) {
    if (!fields.has('width')) throw fault('it has no width, frame or textureRect.');
    [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => fields.number(key));
    offset = [fields.number('offsetX'), fields.number('offsetY')];
    size = ['originalWidth', 'originalHeight'].map((key) => Math.abs(fields.integer(key)));
  } else if (format < 3) {
    [x, y, width, height] = numbers('frame', TWO_PAIRS);
    [offset, size] = [numbers('offset'), numbers('sourceSize')];
  } else {
    [x, y, width, height] = numbers('textureRect', TWO_PAIRS);
    // Packers disagree on whether a rotated frame's textureRect is turned too.
    if (fields.has('spriteSize')) [width, height] = numbers('spriteSize');
    [offset, size] = [numbers('spriteOffset'), numbers('spriteSourceSize')];
  }
  if (Math.min(width, height, size[0], size[1]) < 0) throw fault('its size is negative.');

  const anchor = fields.string('anchor') ? numbers('anchor') : undefined;
  const list = (key: string): number[] => fields.string(key).match(/\S+/g)?.map(Number) ?? [];
  return {
    name,
    page: 0,
    x,
    y,
    width,
    height,
    rotated: format !== 1 && fields.boolean(format === 3 ? 'textureRotated' : 'rotated'),
    offsetX: offset[0],
    offsetY: offset[1],
    fullWidth: size[0] || width,
    fullHeight: size[1] || height,
    anchor: anchor && { x: anchor[0], y: anchor[1] },
    polygon: fields.string('vertices') ? polygonOf(name, POLYGON_FIELDS.map(list)) : undefined,
    milliseconds: 0,
  };
}
