/** Values that the nodes and the timelines of Studio 2 and 3 share. */
import { AssetError, BlendFactor, BlendFunc, type Rgb } from '../../index.ts';
import type { ParseContext } from './context.ts';
import type { Fields } from './fields.ts';
import type { FileKind, FileReference } from './model.ts';

const FACTORS: readonly number[] = Object.values(BlendFactor);
const IS_FRAME = { Normal: false, Default: false, PlistSubImage: true, MarkedSubImage: true };

export function readRgb(color: Fields): Rgb {
  return { r: color.byte('R'), g: color.byte('G'), b: color.byte('B') };
}

export function readFile<Kind extends FileKind>(
  kind: Kind,
  file: Fields,
  context: ParseContext,
): FileReference<Kind> | null {
  const isFrame = file.choice('Type', IS_FRAME) && kind === 'picture';
  return context.refer(
    kind,
    file.string('Path'),
    file.where,
    isFrame ? file.string('Plist') : null,
  );
}

export function readBlend(fields: Fields): BlendFunc {
  const [src, dst] = [fields.number('Src', 1), fields.number('Dst', 771)];
  if (!FACTORS.includes(src) || !FACTORS.includes(dst))
    throw new AssetError(`${src} and ${dst} are not both blend factors.`, fields.where);
  // The editor's normal blending for a picture that it did not premultiply. All textures here are.
  return src === 770 && dst === 771 ? BlendFunc.ALPHA_PREMULTIPLIED : { src, dst };
}
