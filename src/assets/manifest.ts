import { withoutQuery } from './paths.ts';

export interface ManifestFile {
  /** Where it is: a URL, or a path from the store's root. */
  readonly url: string;
  /** Its length, so that progress knows it before the download starts. */
  readonly bytes?: number;
}

/** Where a game's files really are, and which load together. The Vite plugin writes one. */
export interface AssetManifest {
  /** By the name that the game and other files use. A string is the URL. */
  readonly files?: Readonly<Record<string, ManifestFile | string>>;
  /** Lists of those names. */
  readonly bundles?: Readonly<Record<string, readonly string[]>>;
}

export function listingOf(manifest: AssetManifest | null, path: string): ManifestFile | undefined {
  const name = withoutQuery(path);
  if (!manifest?.files || !Object.hasOwn(manifest.files, name)) return undefined;
  const file = manifest.files[name];
  return typeof file === 'string' ? { url: file } : file;
}
