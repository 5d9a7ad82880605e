import { AssetError, lineAt, messageOf } from './error.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = messageOf(cause).replace(/\s+/g, ' ');
    const position = /position (\d+)/.exec(message)?.[1];
    const where = position ? lineAt(text, +position) : '';
    throw new AssetError(`the JSON is broken (${message}).`, where, { cause });
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
