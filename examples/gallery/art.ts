const HERE = import.meta.url;

/** The address of a file in `examples/art`, wherever the gallery is served from. */
export function art(path: string): string {
  return new URL(`../art/${path}`, HERE).href;
}
