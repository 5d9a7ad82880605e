// Small files of each format, made in memory.
import { assets, AssetStore } from 'copra';
import { zlibSync } from 'fflate';
import { onTestFinished } from 'vitest';

export { build as xmlPlist, buildBinary as binaryPlist } from 'plist';

export const bytesOf = (text) => new TextEncoder().encode(text);

/** A PVR file of version 3. `format` is channels and their bits, such as `rgb565`, or a number. */
export function pvr(format, width, height, pixels, flags = 0) {
  const bytes = new Uint8Array(52 + pixels.length);
  new Uint32Array(bytes.buffer, 0, 13).set([
    0x03525650,
    flags,
    +format || 0,
    0,
    0,
    0,
    height,
    width,
    1,
    1,
    1,
    1,
  ]);
  if (typeof format === 'string') {
    bytes.set(bytesOf(format.replace(/\d/g, '')), 8);
    bytes.set(format.match(/\d/g).map(Number), 12);
  }
  bytes.set(pixels, 52);
  return bytes;
}

export function pvr2(type, width, height, pixels) {
  const header = Uint32Array.of(
    52,
    height,
    width,
    0,
    type,
    pixels.length,
    0,
    0,
    0,
    0,
    0,
    0x21525650,
    1,
  );
  return Uint8Array.from([...new Uint8Array(header.buffer), ...pixels]);
}

export function ccz(bytes, length = bytes.length) {
  const file = Uint8Array.from([...bytesOf('CCZ!'), ...new Uint8Array(12), ...zlibSync(bytes)]);
  new DataView(file.buffer).setUint32(12, length);
  return file;
}

/** An image that needs no browser to decode it. */
export const image = (width = 64, height = 32) =>
  pvr('l8', width, height, new Uint8Array(width * height));

/** The value of a format 2 atlas of 8 × 8 frames in a row. */
export function sheet(names, textureFileName) {
  const frames = names.map((name, i) => [name, { frame: `{{${i * 8},0},{8,8}}` }]);
  return {
    frames: Object.fromEntries(frames),
    metadata: { format: 2, ...(textureFileName && { textureFileName }) },
  };
}

export function asFiles(contents) {
  return Object.entries(contents).map(([name, content]) => new File([content], name));
}

/** A store that has loaded the files. */
export async function storeOf(contents, store = new AssetStore()) {
  if (store === assets) onTestFinished(() => assets.unloadAll());
  await store.load(asFiles(contents));
  return store;
}
