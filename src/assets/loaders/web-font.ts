import { hasMagic, viewOf } from '../../formats/bytes.ts';
import { AssetError, messageOf } from '../../formats/error.ts';
import type { FileEntry } from '../file-entry.ts';
import { baseName } from '../paths.ts';

export interface LoadedWebFont {
  /** The family that the page knows it by: the file's name without its ending, and a number. */
  readonly family: string;
}

let loaded = 0;

/** A face stays in the page for as long as the store or any label refers to its font. */
const retirement = /* @__PURE__ */ new FinalizationRegistry<FontFace>((face) =>
  faces().delete(face),
);

export async function load({ name, bytes, kit: { platform } }: FileEntry): Promise<LoadedWebFont> {
  if (bytes.length < declaredLength(bytes)) throw new AssetError('the font is cut short.');
  if (platform.loadFont) return { family: await platform.loadFont(bytes, name) };
  const stem = baseName(name)
    .replace(/\.[^.]*$/, '')
    .replace(/\W+/g, '-');
  const font = { family: `font-${stem}-${++loaded}` };
  if (typeof FontFace === 'undefined') return font;
  const face = new FontFace(font.family, bytes as Uint8Array<ArrayBuffer>);
  await face.load().catch((cause: unknown) => {
    throw new AssetError(`the font is broken (${messageOf(cause)}).`, '', { cause });
  });
  faces().add(face);
  retirement.register(font, face);
  return font;
}

function faces(): FontFaceSet {
  // oxlint-disable-next-line no-restricted-globals -- A canvas finds its fonts nowhere else.
  return typeof document === 'undefined' ? Reflect.get(globalThis, 'fonts') : document.fonts;
}

/** The bytes that the header promises, so that a cut file fails headless as it does in a page. */
function declaredLength(bytes: Uint8Array): number {
  const [header, tableEntry] = [12, 16];
  const view = viewOf(bytes);
  if (bytes.length < header || hasMagic(bytes, 'ttcf')) return header;
  if (hasMagic(bytes, 'wOF')) return view.getUint32(8);
  const directoryEnd = header + tableEntry * view.getUint16(4);
  let length = directoryEnd;
  for (let at = header; at < directoryEnd && length <= bytes.length; at += tableEntry) {
    length = Math.max(length, view.getUint32(at + 8) + view.getUint32(at + 12));
  }
  return length;
}
