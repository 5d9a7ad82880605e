import { hasMagic, textOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { parseBinaryPlist } from './binary.ts';
import { PlistDict, type PlistValue } from './dict.ts';
import { parseXmlPlist } from './xml.ts';

export { PlistDict, type PlistValue };

/** The root value of an XML or binary property list. */
export function parsePlistValue(bytes: Uint8Array): PlistValue {
  return hasMagic(bytes, 'bplist') ? parseBinaryPlist(bytes) : parseXmlPlist(textOf(bytes));
}

/** The dictionary at the root of an XML or binary property list. */
export function parsePlist(bytes: Uint8Array): PlistDict {
  const root = parsePlistValue(bytes);
  if (root instanceof PlistDict) return root;
  throw new AssetError('expected a property list with a dictionary at its root.');
}
