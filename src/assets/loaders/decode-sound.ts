import { AssetError } from '../../formats/error.ts';
import type { Sound } from '../../platform/sound.ts';

/** Seconds. Decoded, this much stereo takes 8 MB; anything longer stays compressed and is streamed. */
const LONGEST_DECODED = 20;
const SAMPLE_RATE = 48_000;

/** Makes a sound's file ready for Web Audio. */
export async function decodeSound(file: Blob, duration: number): Promise<Sound['source']> {
  const unplayable = `this browser cannot decode it as ${file.type}. MP3 and WAV play everywhere.`;
  if (duration > LONGEST_DECODED) {
    if (!new Audio().canPlayType(file.type)) throw new AssetError(unplayable);
    return file;
  }
  try {
    return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
      await file.arrayBuffer(),
    );
  } catch (cause) {
    throw new AssetError(unplayable, '', { cause });
  }
}
