import * as copra from '../../index.ts';
import { path } from '../base/path.ts';
import { loadBytes } from './files.ts';

export const FONT_FILE = /\.(ttf|ttc|otf|woff2?|eot|svg)$/i;

/** A font file goes by its own name, without folder or extension. */
export function familyOf(font: string): string {
  return FONT_FILE.test(font) ? path.mainFileName(path.basename(font)) : font;
}

/** Gives the page a font family, from the first of some files that it can read. */
export async function loadFont(family: string, names: readonly string[]): Promise<string> {
  if (typeof FontFace === 'undefined') return family;
  const [name, ...others] = names;
  try {
    const face = new FontFace(family, (await loadBytes(name)) as Uint8Array<ArrayBuffer>);
    (document.fonts as FontFaceSet & Set<FontFace>).add(await face.load());
  } catch (error) {
    if (others.length > 0) return loadFont(family, others);
    if (error instanceof copra.AssetError) throw error;
    throw new Error(`${name}: the browser cannot read this font.`, { cause: error });
  }
  copra.refreshSystemFonts();
  return family;
}
