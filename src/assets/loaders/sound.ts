import type { Sound } from '../../platform/sound.ts';
import { AssetError } from '../../formats/error.ts';
import { readSoundInfo } from '../../formats/sound/sound.ts';
import { Ref } from '../../support/ref.ts';
import type { FileEntry } from '../file-entry.ts';

/** Seconds. Decoded, this much stereo takes 8 MB; anything longer stays compressed and is streamed. */
const LONGEST_DECODED = 20;
const SAMPLE_RATE = 48_000;

export async function load(file: FileEntry): Promise<Sound> {
  // It is held while it plays, which tells the store that it is in use.
  return file.own(Object.assign(new Ref(), await decode(file)));
}

async function decode({ name, bytes }: FileEntry): Promise<Sound> {
  // The length comes from the headers everywhere, so that a game reads the same one headless.
  const { type, duration } = readSoundInfo(bytes);
  if (typeof OfflineAudioContext === 'undefined') return { name, duration, source: null };
  const unplayable = `this browser cannot decode it as ${type}. MP3 and WAV play everywhere.`;
  if (duration > LONGEST_DECODED) {
    if (!new Audio().canPlayType(type)) throw new AssetError(unplayable);
    return { name, duration, source: new Blob([bytes as Uint8Array<ArrayBuffer>], { type }) };
  }
  try {
    // Decoding takes the buffer away from its owner, so it gets a copy.
    const { buffer } = new Uint8Array(bytes);
    const source = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(buffer);
    return { name, duration, source };
  } catch (cause) {
    throw new AssetError(unplayable, '', { cause });
  }
}
