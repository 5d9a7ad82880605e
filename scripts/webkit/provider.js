// Runs Vitest's browser tests in WebKitGTK, over the WebDriver protocol.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { defineBrowserProvider } from '@vitest/browser';
import { Desktop } from './desktop.js';

const args = ['--automation'];
const CAPABILITIES = { alwaysMatch: { 'webkitgtk:browserOptions': { args } } };

async function unusedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function post(url, parameters) {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error} at ${url}. ${value.message}`);
  return value;
}

class WebKitProvider {
  name = 'webkit';
  supportsParallelism = false;
  #desktop = new Desktop();
  /** A promise of the session's address. */
  #session;

  getCommandsContext() {
    return { page: { mouse: { click: (x, y) => this.#click(x, y) } } };
  }

  async openPage(_sessionId, url) {
    await this.#send('url', { url });
  }

  close() {
    this.#desktop.close();
  }

  #click(x, y) {
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return this.#send('actions', { actions: [{ id: 'mouse', type: 'pointer', actions }] });
  }

  async #send(command, parameters) {
    return post(`${await (this.#session ??= this.#startSession())}/${command}`, parameters);
  }

  async #startSession() {
    await this.#desktop.open();
    const port = await unusedPort();
    const driver = `http://127.0.0.1:${port}`;
    await this.#desktop.start(`WebKitWebDriver --host=127.0.0.1 --port=${port}`, () =>
      fetch(`${driver}/status`).catch(() => false),
    );
    const { sessionId } = await post(`${driver}/session`, { capabilities: CAPABILITIES });
    const session = `${driver}/session/${sessionId}`;
    await post(`${session}/window/rect`, { width: 1280, height: 1024 });
    return session;
  }
}

export const webkit = defineBrowserProvider({
  name: 'webkit',
  providerFactory: () => new WebKitProvider(),
});
