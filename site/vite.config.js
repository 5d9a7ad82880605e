// The server behind `npm start`. It makes each part of the site when that is first asked for, and
// again after its sources change. Vite listens, watches and reloads the page.
import { relative } from 'node:path';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import { defineConfig, normalizePath } from 'vite';
import { notFoundPage } from './generator/pages/not-found.js';
import { FOLDERS, Site, SOURCES } from './generator/site.js';
import { inRepository } from './generator/sources.js';

const RELOADER = '<script type="module" src="/@vite/client"></script></head>';

function configureServer({ middlewares, watcher, ws }) {
  const site = new Site();

  async function respond(request, response) {
    const { pathname } = new URL(request.url, 'http://site');
    const path = decodeURIComponent(pathname.slice(1)).replace(/(^|\/)$/, '$1index.html');
    const content = await site.file(path);
    if (content === undefined && (await site.file(`${path}/index.html`)))
      return response.writeHead(302, { Location: `${pathname}/` }).end();

    const type = content === undefined ? 'text/html' : lookup(path);
    const body = content ?? notFoundPage(path);
    // An example reloads with the page around it.
    const reloads = type === 'text/html' && request.headers['sec-fetch-dest'] !== 'iframe';
    response.writeHead(content === undefined ? 404 : 200, {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-cache',
    });
    return response.end(reloads ? body.replace('</head>', RELOADER) : body);
  }

  watcher.add(SOURCES.map(inRepository)).on('all', (_event, file) => {
    if (site.forget(normalizePath(relative(inRepository(''), file))))
      ws.send({ type: 'full-reload' });
  });
  for (const path of FOLDERS) middlewares.use(`/${path}`, sirv(inRepository(path), { dev: true }));
  return () => middlewares.use((request, response, next) => respond(request, response).catch(next));
}

export default defineConfig({
  root: inRepository('site/client'),
  cacheDir: inRepository('site/node_modules/.vite'),
  appType: 'custom',
  clearScreen: false,
  optimizeDeps: { noDiscovery: true },
  plugins: [{ name: 'site', configureServer }],
});
