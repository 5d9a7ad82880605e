/**
 * Native games read a file at the moment they name it, and copra's loaders take their time. So all
 * files go through those first. Pictures stay encoded until they are drawn, and sounds until they play.
 */
import { setFileSearch } from '../../cc/assets/files.ts';
import { familyOf, FONT_FILE, loadFont } from '../../cc/assets/fonts.ts';
import { loadPropertyList, spriteFrameCache } from '../../cc/assets/frame-cache.ts';
import { loader } from '../../cc/assets/loader.ts';
import { textureCache } from '../../cc/assets/texture-cache.ts';
import { warnOnce } from '../../cc/lenient/warn.ts';
import { assets, setPlatformAdapter, UnavailableError } from '../../index.ts';
import { imageElementOf } from '../../assets/images.ts';
import { messageOf } from '../../formats/error.ts';
import type { FileSystem } from './file-system.ts';

const PLAIN = /\.(png|jpe?g|gif|webp|bmp|tiff?|tga|pvr|ccz|pvr\.gz|fnt|tmx)$/i;
/** What marks the JSON of Cocos Studio and Spine. */
const EDITORS_JSON = /"(widgetTree|armature_data|ObjectData|bones)"\s*:/;

/** Has copra find files among the game's. @returns What undoes it. */
export function mount(files: FileSystem, failures: ReadonlyMap<string, string>): () => void {
  setPlatformAdapter({
    readFile(path) {
      const bytes = files.read(path);
      return bytes
        ? Promise.resolve(bytes)
        : Promise.reject(new UnavailableError('the game has no such file.'));
    },
    // A browser reads no more than an image element's header until its pixels are needed.
    decodeImage:
      globalThis.Image && ((bytes) => imageElementOf(new Blob([bytes as Uint8Array<ArrayBuffer>]))),
  });
  setFileSearch((name) => {
    const path = files.find(name) ?? name;
    if (failures.has(path)) warnOnce(failures.get(path)!);
    return path;
  });
  return () => {
    setFileSearch(null);
    setPlatformAdapter({ readFile: undefined, decodeImage: undefined });
    loader.releaseAll();
    spriteFrameCache.removeSpriteFrames();
    textureCache.removeAllTextures();
    assets.unloadAll();
  };
}

/** @param failures Gets the reason for each file that is broken. It matters only if the game uses the file. */
export async function preload(
  files: ReadonlyMap<string, Uint8Array>,
  failures: Map<string, string>,
): Promise<void> {
  await Promise.all(
    Array.from(files, ([path, bytes]) =>
      load(path, bytes).catch((error: unknown) => failures.set(path, messageOf(error))),
    ),
  );
}

async function load(path: string, bytes: Uint8Array): Promise<unknown> {
  if (PLAIN.test(path)) return assets.load(path);
  if (/\.plist$/i.test(path)) return loadPropertyList(path);
  // `Label` knows a font by its path, and widgets by its family.
  if (FONT_FILE.test(path))
    return Promise.all([assets.load(path), loadFont(familyOf(path), [path])]);
  const isEditors =
    /\.(csb|skel|atlas)$/i.test(path) ||
    (/json$/i.test(path) && EDITORS_JSON.test(new TextDecoder().decode(bytes)));
  return isEditors && new Promise((resolve) => loader.load([path], resolve));
}
