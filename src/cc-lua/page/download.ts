import { type AssetLoader, AssetStore } from '../../index.ts';

/** By path, the length of each file in bytes. */
export type Listing = Readonly<Record<string, number>>;

const asBytes: AssetLoader<Uint8Array> = { kind: 'file', load: ({ bytes }) => bytes };

/** @param address Of the listing. */
export async function download(
  listing: Listing,
  address: URL,
  onProgress: (share: number) => void,
): Promise<Map<string, Uint8Array>> {
  const paths = Object.keys(listing);
  const store = new AssetStore();
  store.root = new URL('.', address).href;
  store.manifest = {
    files: Object.fromEntries(paths.map((path) => [path, { url: path, bytes: listing[path] }])),
  };
  await store.load(
    paths.map((name) => ({ name, loader: asBytes })),
    { onProgress: ({ fraction }) => onProgress(fraction) },
  );
  return new Map(paths.map((path) => [path, store.get(asBytes, path)]));
}
