import { isObject } from '../json.ts';
import type { Fields } from './fields.ts';
import type { TMXProperties, TMXValue } from './model.ts';

const NONE: TMXProperties = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.create(null));

/** Reads a list of name, type and value; or the plain record of a class, or of JSON before 1.2. */
export function readProperties(owner: Fields, key = 'properties'): TMXProperties {
  if (!owner.has(key)) return NONE;
  const properties: Record<string, TMXValue> = Object.create(null);
  if (Array.isArray(owner.get(key))) {
    for (const entry of owner.list(key)) {
      properties[entry.string('name')] = readValue(entry, 'value', entry.string('type'));
    }
  } else {
    const record = owner.child(key);
    for (const name of Object.keys(record.values)) properties[name] = readValue(record, name, '');
  }
  return properties;
}

/** `own`, and whatever of `inherited` it does not state. */
export function inherit(inherited: TMXProperties | undefined, own: TMXProperties): TMXProperties {
  if (!inherited || inherited === NONE) return own;
  return own === NONE ? inherited : Object.assign(Object.create(null), inherited, own);
}

function readValue(holder: Fields, key: string, type: string): TMXValue {
  const value = holder.get(key);
  if (type === 'class' || isObject(value)) return readProperties(holder, key);
  if (Array.isArray(value)) {
    return holder.list(key).map((item) => readValue(item, 'value', item.string('type')));
  }
  if (type === 'int' || type === 'float' || type === 'object') return holder.number(key, 0);
  if (type === 'bool') return holder.boolean(key);
  if (type === 'file') return holder.path(key);
  return type ? holder.string(key) : ((value ?? '') as TMXValue);
}
