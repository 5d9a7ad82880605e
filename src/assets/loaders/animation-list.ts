import { readAnimationList } from '../../formats/animation-list.ts';
import { AssetError, UnavailableError } from '../../formats/error.ts';
import type { PlistDict } from '../../formats/plist/dict.ts';
import type { Animation } from '../../graphics/animation.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { FileEntry } from '../file-entry.ts';
import type { Atlas, Shelf } from '../kinds.ts';
import { baseName } from '../paths.ts';

export async function load(file: FileEntry): Promise<Shelf<Animation>> {
  const { sheets, animations } = readAnimationList(file.parsed as PlistDict);
  const wanted = [...animations.values()].flatMap(({ frames }) => frames.map(({ name }) => name));
  const found = new Map<string, SpriteFrame>();
  const missing = new Set(wanted);
  const takeFrom = (atlas: Atlas): void => {
    for (const name of missing) {
      const frame = atlas.frames.get(name);
      if (frame && missing.delete(name)) found.set(name, frame);
    }
  };

  (await Promise.all(sheets.map((sheet) => loadSheet(file, sheet)))).forEach(takeFrom);
  for (const other of missing.size > 0 ? await file.atlases() : []) {
    const before = found.size;
    takeFrom(other.assets.atlas!);
    if (found.size > before) file.needs.add(file.hold(other));
    if (missing.size === 0) break;
  }
  if (missing.size > 0) {
    const more = missing.size > 1 ? ` or ${missing.size - 1} more of its frames` : '';
    const fault = `no atlas has "${[...missing][0]}"${more}.`;
    if (found.size === 0) throw new AssetError(`${fault} Load their atlas before it or with it.`);
    console.warn(`${file.name}: ${fault} Its animations play without them.`);
  }

  const shelf = new Map<string, Animation>();
  for (const [name, { frames, delayPerUnit, loops, restoreOriginalFrame }] of animations) {
    const steps = frames
      .filter((step) => found.has(step.name))
      .map(
        (step) =>
          new file.kit.AnimationFrame(found.get(step.name)!, step.delayUnits, step.userInfo),
      );
    const animation = new file.kit.Animation(steps, delayPerUnit, loops);
    animation.setRestoreOriginalFrame(restoreOriginalFrame);
    if (steps.length > 0) shelf.set(name, animation);
  }
  return (file.shelves.animation = shelf);
}

/** Cocos2d-x starts a sheet's path at the list, and cocos2d-iphone at the resource root above it. */
async function loadSheet(file: FileEntry, sheet: string): Promise<Atlas> {
  let failure: unknown;
  const tried = new Set<string>();
  for (const [i, path] of [sheet, baseName(sheet), `../${sheet}`, sheet].entries()) {
    const options = { fromRoot: i === 3 };
    const name = file.resolve(path, options);
    if (tried.has(name)) continue;
    tried.add(name);
    try {
      return await file.load('atlas', path, options);
    } catch (error) {
      // An atlas that lacks its image has been found all the same.
      if (!(error instanceof UnavailableError) || baseName(error.file) !== baseName(path))
        throw error;
      failure ??= error;
    }
  }
  throw failure;
}
