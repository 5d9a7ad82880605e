import { decodeBase64 } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { PlistDict, type PlistValue } from './dict.ts';
import { numberFromText } from './number.ts';
import { elementsOf, parseXml, type XmlElement } from '../xml.ts';

export function parseXmlPlist(text: string): PlistValue {
  const root = parseXml(text);
  const [first] = root.name === 'plist' ? elementsOf(root) : [root];
  return first ? valueOf(first, 'the root') : new PlistDict();
}

/** @param where The nearest key, for errors. */
function valueOf(element: XmlElement, where: string): PlistValue {
  switch (element.name) {
    case 'dict':
      return dictOf(element, where);
    case 'array':
      return elementsOf(element).map((item) => valueOf(item, where));
    case 'string':
    case 'date':
      return element.text;
    case 'integer':
    case 'real':
      return numberFromText(element.text, where);
    case 'true':
    case 'false':
      return element.name === 'true';
    case 'data':
      return decodeBase64(element.text, 'a <data> value');
    default:
      throw new AssetError(`expected a property list value, found <${element.name}>.`, where);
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
