import { decodeBase64 } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { PlistDict, type PlistValue } from './dict.ts';
import { readRegularPlist } from './regular.ts';
import { elementsOf, parseXml, type XmlElement } from '../xml.ts';

export function parseXmlPlist(text: string): PlistValue {
  const regular = readRegularPlist(text, scalarOf);
  if (regular !== undefined) return regular;
  const root = parseXml(text);
  const [first] = root.name === 'plist' ? elementsOf(root) : [root];
  return first ? valueOf(first, 'the root') : new PlistDict();
}

/** @param where The nearest key, for errors. */
function valueOf(element: XmlElement, where: string): PlistValue {
  const { name } = element;
  if (name === 'dict') return dictOf(element, where);
  if (name === 'array') return elementsOf(element).map((item) => valueOf(item, where));
  const value = scalarOf(name, element.text);
  if (value !== undefined) return value;
  throw new AssetError(`expected a property list value, found <${name}>.`, where);
}

function scalarOf(name: string, text: string): PlistValue | undefined {
  switch (name) {
    case 'string':
    case 'date':
      return text;
    case 'integer':
    case 'real':
      return parseFloat(text) || 0;
    case 'true':
    case 'false':
      return name === 'true';
    case 'data':
      return decodeBase64(text, 'a <data> value');
    default:
      return undefined;
  }
}

function dictOf(element: XmlElement, where: string): PlistDict {
  const dict = new PlistDict();
  let key: string | null = null;
  for (const child of elementsOf(element)) {
    if (child.name === 'key') {
      key = child.text;
      continue;
    }
    if (key === null) throw new AssetError('a value has no key.', where);
    dict.set(key, valueOf(child, `key "${key}"`));
    key = null;
  }
  return dict;
}
