import { strToU8, zipSync } from 'fflate';
import { fetchFile } from '../addresses.ts';
import { make } from '../dom.ts';
import type { Files } from '../player/host.ts';

/** Saves an example as the `src` and `public` folders of a project. */
export async function download(name: string, files: Files, art: string[]): Promise<void> {
  const entries: Record<string, Uint8Array> = {};
  for (const [file, source] of Object.entries(files)) entries[`src/${file}`] = strToU8(source);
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
