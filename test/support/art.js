const HERE = import.meta.url;

/** The address of a file in `examples/art`, in a page or in Node. */
export function art(path) {
  return new URL(`../../examples/art/${path}`, HERE).href;
}
