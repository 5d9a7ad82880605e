import { createServer } from 'node:http';
import { AssetStore } from 'copra';
import { onTestFinished } from 'vitest';

/**
 * A store whose root is a server on this machine, until the test ends. Each file is its content, or
 * a function of the response. Other paths are a 404.
 */
export async function servedStore(files) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.slice(1));
    requests.push(path);
    if (!Object.hasOwn(files, path)) response.writeHead(404).end();
    else if (typeof files[path] === 'function') files[path](response);
    else response.end(files[path]);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const store = new AssetStore();
  store.root = `http://127.0.0.1:${server.address().port}`;
  return { store, requests };
}

/** A file whose response the test gets from `asked`, to answer when it likes. */
export function heldBack() {
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  return Object.assign((response) => answer(response), { asked });
}
