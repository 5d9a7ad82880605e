import { hasMagic } from '../bytes.ts';

const MP3_RATES = [44_100, 48_000, 32_000];
const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
// prettier-ignore
const AAC_RATES = [
  96_000, 88_200, 64_000, 48_000, 44_100, 32_000, 24_000, 22_050, 16_000, 12_000, 11_025, 8000, 7350,
];

/** Adds up the frames of an MP3 or AAC stream, which is right for variable bit rates too. */
export function mpegSeconds(bytes: Uint8Array, view: DataView): number {
  const layer = bytes[1] & 6;
  const frameAt = layer === 0 ? aacFrame : mp3Frame;
  let total = 0;
  for (let at = 0; at + 8 <= bytes.length;) {
    const synced = bytes[at] === 0xff && (bytes[at + 1] & 0xe6) === (0xe0 | layer);
    const [size, seconds] = synced ? frameAt(view, at) : NO_FRAME;
    const whole = size >= 7 && seconds > 0;
    if (whole) total += seconds;
    at += whole ? size : 1;
  }
  return total > 0 && layer !== 0 ? total - encoderSilence(bytes, view) : total;
}

/** Seconds that a decoder drops: a first frame that only describes the file, and the padding it lists. */
function encoderSilence(bytes: Uint8Array, view: DataView): number {
  const tag = [13, 21, 36].find((at) => hasMagic(bytes, 'Xing', at) || hasMagic(bytes, 'Info', at));
  if (tag === undefined) return 0;
  const [, seconds] = mp3Frame(view, 0);
  const listed = ['LAME', 'Lav'].some((encoder) => hasMagic(bytes, encoder, tag + 120));
  const lengths = listed ? view.getUint32(tag + 140) : 0;
  const padding = ((lengths >> 12) & 0xfff) + (lengths & 0xfff);
  return seconds * (1 + padding / (bytes[1] & 8 ? 1152 : 576));
}

type Frame = readonly [bytes: number, seconds: number];

const NO_FRAME: Frame = [0, 0];

function mp3Frame(view: DataView, at: number): Frame {
  const header = view.getUint32(at);
  const isLayer3 = ((header >> 17) & 3) === 1;
  // 3 is MPEG 1. MPEG 2 and 2.5, which are 2 and 0, have a half and a quarter of its rates.
  const version = (header >> 19) & 3;
  const rate = MP3_RATES[(header >> 10) & 3] / (4 - version);
  const seconds = (version === 3 ? 1152 : 576) / rate;
  const kilobits = (version === 3 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[(header >> 12) & 15];
  const padding = (header >> 9) & 1;
  return isLayer3 ? [Math.floor(kilobits * 125 * seconds + 1e-9) + padding, seconds] : NO_FRAME;
}

function aacFrame(view: DataView, at: number): Frame {
  const blocks = (view.getUint8(at + 6) & 3) + 1;
  const rate = AAC_RATES[(view.getUint8(at + 2) >> 2) & 15];
  return [(view.getUint32(at + 3) >> 13) & 0x1fff, (blocks * 1024) / rate];
}
