import { sharePatches } from '../base/kinship.ts';

const loads = new Map<string, Promise<void>>();

/** Runs classic scripts in order, each of them once. They download side by side. */
export async function runScripts(urls: readonly string[]): Promise<void> {
  await Promise.all(urls.map((url) => loads.get(url) ?? loads.set(url, start(url)).get(url)!));
}

function start(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.async = false;
    script.addEventListener('load', () => {
      script.remove();
      sharePatches();
      resolve();
    });
    script.addEventListener('error', () => {
      loads.delete(url);
      reject(new Error(`${url} could not be loaded.`));
    });
    script.src = url;
    (document.body ?? document.head).append(script);
  });
}
