import { readSoundInfo } from '../../formats/sound/sound.ts';
import type { Sound } from '../../platform/sound.ts';
import type { FileEntry } from '../file-entry.ts';
import { decodeSound } from './decode-sound.ts';

export async function load(file: FileEntry): Promise<Sound> {
  // It is held while it plays, which tells the store that it is in use.
  return file.own(Object.assign(new file.kit.Ref(), await read(file)));
}

async function read({ name, bytes, kit: { platform } }: FileEntry): Promise<Sound> {
  // The length comes from the headers everywhere, so that a game reads the same one headless.
  const { type, duration } = readSoundInfo(bytes);
  if (!platform.createAudioOutput && !globalThis.OfflineAudioContext)
    return { name, duration, source: null };
  const file = new Blob([bytes as Uint8Array<ArrayBuffer>], { type });
  // A platform's own output is given the file as it is.
  const source = platform.createAudioOutput ? file : await decodeSound(file, duration);
  return { name, duration, source };
}
