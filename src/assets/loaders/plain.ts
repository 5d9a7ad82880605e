import type { FileEntry } from '../file-entry.ts';

export function load({ bytes, parsed, assets }: FileEntry): Uint8Array {
  if (parsed !== undefined) assets.data = parsed;
  return bytes;
}
