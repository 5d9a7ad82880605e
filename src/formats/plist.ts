import { decodeBase64, hasMagic, textOf } from './bytes.ts';
import { AssetError } from './error.ts';
import { parseBinaryPlist } from './plist-binary.ts';
import { PlistDict, type PlistValue } from './plist-dict.ts';
import { elementsOf, parseXml, type XmlElement } from './xml.ts';

export { PlistDict, type PlistValue };

/** The root value of an XML or binary property list. */
export function parsePlistValue(bytes: Uint8Array): PlistValue {
  if (hasMagic(bytes, 'bplist')) return parseBinaryPlist(bytes);
  const root = parseXml(textOf(bytes));
  return valueOf(root.name === 'plist' ? (elementsOf(root)[0] ?? root) : root, '');
}

/** The dictionary at the root of an XML or binary property list. */
export function parsePlist(bytes: Uint8Array): PlistDict {
  const root = parsePlistValue(bytes);
  if (root instanceof PlistDict) return root;
  throw new AssetError('expected a property list with a dictionary at its root.');
}

function valueOf(element: XmlElement, key: string): PlistValue {
  switch (element.name) {
    case 'dict': {
      const dict = new PlistDict();
      for (const child of elementsOf(element)) {
        if (child.name === 'key') key = child.text;
        else dict.set(key, valueOf(child, key));
      }
      return dict;
    }
    case 'array':
      return elementsOf(element).map((child) => valueOf(child, key));
    case 'string':
    case 'date':
      return element.text;
    case 'integer':
    case 'real':
      return parseFloat(element.text) || 0;
    case 'true':
    case 'false':
      return element.name === 'true';
    case 'data':
      return decodeBase64(element.text, key);
    default:
      throw new AssetError(`<${element.name}> is not a property list value.`, key);
  }
}
