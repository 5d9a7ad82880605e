import { AssetError } from '../../index.ts';
import type { SkeletonJson } from './json.ts';

/** The format that the runtime reads, as `formatOf` numbers them. */
export const CURRENT = 402;

/** The format that an editor's version wrote, as a number that sorts: 308 for "3.8.99". */
export function formatOf(version: string): number {
  const [major, minor] = version.split('.').map((part) => parseInt(part));
  const format = major * 100 + minor;
  if (format <= CURRENT) return format;
  throw new AssetError(
    `it was exported for Spine ${version}, and 4.2 is the newest that is read. ` +
      `Export it as JSON with the version set to 4.2.`,
  );
}

/** The version that JSON states. Exports of Spine 2 may state none, or "Dev". */
export function jsonVersionOf(json: Partial<SkeletonJson> | null): string {
  const stated = json?.skeleton?.spine;
  if (typeof stated === 'string' && /^\d+\.\d/.test(stated)) return stated;
  if (!Array.isArray(json?.skins)) return '2.1';
  const reason =
    'expected the version of Spine, since 3.8 and 4.0 give the same keys other meanings.';
  throw new AssetError(reason, 'skeleton.spine');
}

/** Throws unless the bytes start as a binary export of the current format does. */
export function checkBinaryVersion(bytes: Uint8Array): void {
  // The version follows a hash: a string before 4.0, then 8 bytes. A string starts with its size + 1.
  const version = [8, bytes[0] || 1]
    .map((at) => String.fromCharCode(...bytes.subarray(at + 1, at + bytes[at])))
    .find((text) => /^\d\.\d+\.[\w.-]+$/.test(text));
  if (version && formatOf(version) === CURRENT) return;
  const found = version
    ? `it is a binary export of Spine ${version}`
    : 'it is not a Spine skeleton, or is a binary export too old to state its version';
  throw new AssetError(
    `${found}. Binary files are read from Spine 4.2 only, and JSON from 2.1 on. Export it as JSON. ` +
      `Without the project, use Import Data in the editor of that version first.`,
  );
}
