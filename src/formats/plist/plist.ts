import { hasMagic, roughTextOf, textOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { parseBinaryPlist } from './binary.ts';
import { plainValueOf, PlistDict, type PlistValue } from './dict.ts';
import { parseXmlPlist } from './xml.ts';

export { PlistDict, type PlistValue };

/** The root value of an XML or binary property list. */
export function parsePlistValue(bytes: Uint8Array): PlistValue {
  if (hasMagic(bytes, 'bplist')) return parseBinaryPlist(bytes);
  const text = roughTextOf(bytes);
  // Particle editors write an image's name in their machine's code page, and embed the image too.
  const willDo = !text.includes('\ufffd') || text.includes('<key>maxParticles</key>');
  return parseXmlPlist(willDo ? text : textOf(bytes));
}

/** The dictionary at the root of an XML or binary property list. */
export function parsePlist(bytes: Uint8Array): PlistDict {
  const root = parsePlistValue(bytes);
  if (root instanceof PlistDict) return root;
  throw new AssetError('expected a property list with a dictionary at its root.');
}

export function readPlainPlist(bytes: Uint8Array): unknown {
  return plainValueOf(parsePlistValue(bytes));
}
