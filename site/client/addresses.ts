const ROOT = new URL(document.documentElement.dataset.root!, location.href);

/** The address of a path from the root of the site. */
export function addressOf(path: string): string {
  return new URL(path.replace(/\bindex\.html/, ''), ROOT).href;
}

export async function fetchFile(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(addressOf(path), { signal });
  if (!response.ok) throw new Error(`${path} could not be loaded: status ${response.status}.`);
  return response;
}

export async function fetchJson<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await fetchFile(path, signal)).json() as Promise<T>;
}
