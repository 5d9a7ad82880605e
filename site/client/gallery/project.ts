import { strToU8, zipSync } from 'fflate';
import { fetchFile, fetchJson } from '../addresses.ts';
import { make } from '../dom.ts';
import type { Files } from '../player/host.ts';

/** Saves an example as the `src` and `public` folders of a project. An edit may load any of the art. */
export async function download(name: string, files: Files): Promise<void> {
  const entries: Record<string, Uint8Array> = {};
  for (const [file, source] of Object.entries(files)) entries[`src/${file}`] = strToU8(source);
  const art = await fetchJson<string[]>('examples/art.json');
  await Promise.all(
    art.map(async (file) => {
      const response = await fetchFile(`examples/art/${file}`);
      entries[`public/art/${file}`] = new Uint8Array(await response.arrayBuffer());
    }),
  );
  const href = URL.createObjectURL(new Blob([zipSync(entries)], { type: 'application/zip' }));
  make('a', { href, download: `${name.replace('/', '-')}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
