import * as copra from '../../index.ts';
import { path } from '../base/path.ts';
import { locations, storeNameOf } from './files.ts';

export const SOUND_EXTENSIONS = ['.mp3', '.ogg', '.wav', '.m4a', '.mp4'];

const sounds = new Map<string, copra.Sound>();
const loads = new Map<string, Promise<copra.Sound>>();

export function findSound(url: string): copra.Sound | undefined {
  return sounds.get(url);
}

/** Games ship a sound in several formats and name one, so the others are tried if that fails. */
export function loadSound(url: string): Promise<copra.Sound> {
  if (!loads.has(url)) loads.set(url, loadAnyFormat(url));
  return loads.get(url)!;
}

export function unloadSound(url: string): void {
  const name = sounds.get(url)?.name;
  if (name) copra.assets.unload(name);
  sounds.delete(url);
  loads.delete(url);
}

async function loadAnyFormat(url: string): Promise<copra.Sound> {
  const named = storeNameOf(url, locations.audioPath || locations.resPath);
  const others = SOUND_EXTENSIONS.slice(0, 2).map((ending) => path.changeExtname(named, ending));
  let failure: unknown;
  for (const name of new Set([named, ...others])) {
    try {
      await copra.assets.load(name);
      const sound = copra.assets.get('sound', name);
      sounds.set(url, sound);
      return sound;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}
