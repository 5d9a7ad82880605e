/** Opens a Tiled file. XML is restated in the shape of Tiled's JSON, so that one reader serves both. */
import { textOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { parseJson } from '../json.ts';
import { elementsOf, parseXml, type XmlElement } from '../xml.ts';
import { Fields } from './fields.ts';

type Values = Record<string, unknown>;
export type DocumentKind = 'map' | 'tileset' | 'template';

/** @param parsed The file's JSON value, if the caller has it already. */
export function openDocument(
  kind: DocumentKind,
  bytes: Uint8Array,
  file: string,
  parsed?: unknown,
): Fields {
  if (parsed) return new Fields(parsed, file);
  const text = textOf(bytes);
  const first = /\S/.exec(text)?.[0];
  if (first === '{') return checkKind(kind, new Fields(parseJson(text), file));
  if (first !== '<') throw new AssetError(`expected a Tiled ${kind} in XML or JSON.`);
  const root = parseXml(text);
  if (root.name !== kind) throw new AssetError(`expected a Tiled <${kind}>, got <${root.name}>.`);
  return new Fields(restate(root), file);
}

/** JSON before Tiled 1.0 does not say what it is, and a tileset needs none of its fields. */
function checkKind(kind: DocumentKind, root: Fields): Fields {
  if (root.string('type', kind) !== kind) throw root.expected(`"${kind}"`, 'type');
  if (kind !== 'tileset' || ['tilewidth', 'image', 'tiles'].some((key) => root.has(key)))
    return root;
  throw new AssetError('expected a Tiled tileset, got JSON with no tiles and no image.');
}

function restate(element: XmlElement): Values {
  const values: Values = { ...element.attributes };
  const append = (key: string, item: Values): void => {
    if (Array.isArray(values[key])) values[key].push(item);
    else values[key] = [item];
  };
  for (const child of elementsOf(element)) {
    const { name, attributes } = child;
    switch (name) {
      case 'layer':
      case 'imagelayer':
      case 'group':
        append('layers', { ...restate(child), type: name === 'layer' ? 'tilelayer' : name });
        break;
      case 'objectgroup':
        if (element.name === 'tile') values.objectgroup = restate(child);
        else append('layers', { ...restate(child), type: name });
        break;
      case 'tileset':
      case 'object':
      case 'tile':
        if (element.name === 'template') values[name] = restate(child);
        else append(`${name}s`, restate(child));
        break;
      case 'properties':
        for (const property of elementsOf(child)) append(name, restateProperty(property));
        break;
      case 'data':
        Object.assign(values, restateData(child));
        break;
      case 'image':
        values.image = attributes.source;
        values.imagedata = elementsOf(child, 'data')[0]?.text;
        values.transparentcolor = attributes.trans;
        break;
      case 'animation':
        values.animation = elementsOf(child, 'frame').map((frame) => frame.attributes);
        break;
      case 'polygon':
      case 'polyline':
        values[name] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
          const [x, y] = pair.split(',');
          return { x, y };
        });
        break;
      case 'ellipse':
      case 'capsule':
      case 'point':
        values[name] = true;
        break;
      case 'text':
      case 'tileoffset':
      case 'grid':
        values[name] = { ...attributes, text: child.text };
    }
  }
  return values;
}

function restateProperty(property: XmlElement): Values {
  const { name, type, value = property.text } = property.attributes;
  if (type === 'class') return { name, type, value: restate(property).properties };
  return { name, type, value: type === 'list' ? elementsOf(property).map(restateProperty) : value };
}

function restateData(data: XmlElement): Values {
  const { encoding, compression } = data.attributes;
  const cellsOf = (holder: XmlElement): unknown =>
    encoding ? holder.text : elementsOf(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
  const chunks = elementsOf(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: cellsOf(chunk),
  }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data) }) };
}
