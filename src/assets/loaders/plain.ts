import type { Entry } from '../entry.ts';

export function load({ bytes, parsed, assets }: Entry): Uint8Array {
  if (parsed !== undefined) assets.data = parsed;
  return bytes;
}
