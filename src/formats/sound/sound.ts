/** Finds a sound file's type and length from its headers, without decoding it. */
import { hasMagic, viewOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { mpegSeconds } from './mpeg.ts';
import { webmSeconds } from './webm.ts';

export interface SoundInfo {
  /** The MIME type. */
  readonly type: string;
  /** Seconds. */
  readonly duration: number;
}

type Measure = (bytes: Uint8Array, view: DataView) => number;

export function readSoundInfo(file: Uint8Array): SoundInfo {
  const bytes = withoutTags(file);
  const [type, measure] = formatOf(bytes);
  let duration = NaN;
  try {
    duration = measure(bytes, viewOf(bytes));
  } catch (error) {
    // A read past the end.
    if (!(error instanceof RangeError)) throw error;
  }
  if (duration > 0 && duration < Infinity) return { type, duration };
  throw new AssetError(
    `its ${type} headers give no length. If it is whole, export it again as MP3 or WAV.`,
  );
}

function formatOf(bytes: Uint8Array): [type: string, measure: Measure] {
  if (hasMagic(bytes, 'RIFF') && hasMagic(bytes, 'WAVE', 8)) return ['audio/wav', wavSeconds];
  if (hasMagic(bytes, 'OggS')) return ['audio/ogg', oggSeconds];
  if (hasMagic(bytes, 'fLaC')) return ['audio/flac', flacSeconds];
  if (hasMagic(bytes, 'ftyp', 4)) return ['audio/mp4', mp4Seconds];
  if (hasMagic(bytes, '\x1a\x45\xdf\xa3')) return ['audio/webm', webmSeconds];
  if (bytes[0] === 0xff && bytes[1] >= 0xe0) {
    return [bytes[1] & 6 ? 'audio/mpeg' : 'audio/aac', mpegSeconds];
  }
  throw new AssetError(
    'it is not WAV, MP3, Ogg, AAC, M4A, FLAC or WebM. Convert it to one of them.',
  );
}

/** Skips ID3 tags, whose sizes have seven bits to the byte, and the zeros that may pad them. */
function withoutTags(bytes: Uint8Array): Uint8Array {
  let at = 0;
  while (hasMagic(bytes, 'ID3', at)) {
    at += 10 + bytes.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + byte, 0);
  }
  while (bytes[at] === 0 && !hasMagic(bytes, 'ftyp', at + 4)) at++;
  return bytes.subarray(at);
}

function wavSeconds(bytes: Uint8Array, view: DataView): number {
  let bytesPerSecond = 0;
  for (let at = 12; ;) {
    const size = view.getUint32(at + 4, true);
    if (hasMagic(bytes, 'fmt ', at)) bytesPerSecond = view.getUint32(at + 16, true);
    if (hasMagic(bytes, 'data', at))
      return wavDataSize(size, bytes.length - at - 8) / bytesPerSecond;
    at += 8 + size + (size % 2);
  }
}

/** Writers to a pipe promise nothing or the most they can, and sloppy ones count their headers in. */
function wavDataSize(promised: number, present: number): number {
  if (promised === 0) return present;
  if (promised >= 0x7f00_0000 || promised <= present + 64) return Math.min(promised, present);
  throw new AssetError(`it is cut short: ${present} of ${promised} bytes are there.`, 'data chunk');
}

/** Each page gives the number of samples up to its end. */
function oggSeconds(bytes: Uint8Array, view: DataView): number {
  let samples = 0;
  for (let at = 0; hasMagic(bytes, 'OggS', at);) {
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)));
    const body = at + 27 + view.getUint8(at + 26);
    at = bytes.subarray(at + 27, body).reduce((end, size) => end + size, body);
  }
  const header = 27 + bytes[26];
  if (hasMagic(bytes, 'OpusHead', header)) {
    return (samples - view.getUint16(header + 10, true)) / 48_000;
  }
  if (hasMagic(bytes, '\x01vorbis', header)) return samples / view.getUint32(header + 12, true);
  throw new AssetError('this Ogg file holds neither Vorbis nor Opus. Convert it to one of them.');
}

function flacSeconds(_bytes: Uint8Array, view: DataView): number {
  return ((view.getUint8(21) & 15) * 2 ** 32 + view.getUint32(22)) / (view.getUint32(18) >>> 12);
}

function mp4Seconds(bytes: Uint8Array, view: DataView): number {
  let at = 0;
  while (!hasMagic(bytes, 'mvhd', at + 4)) {
    const size = view.getUint32(at);
    if (hasMagic(bytes, 'moov', at + 4)) at += 8;
    else at += Math.max(size === 1 ? Number(view.getBigUint64(at + 8)) : size, 8);
  }
  return bytes[at + 8] === 0
    ? view.getUint32(at + 24) / view.getUint32(at + 20)
    : Number(view.getBigUint64(at + 32)) / view.getUint32(at + 28);
}
