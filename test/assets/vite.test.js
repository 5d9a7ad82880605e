import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { AssetStore } from 'copra';
import { copraAssets } from 'copra/vite';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { image, sheet, xmlPlist } from './files.js';

const BUNDLES = { sea: ['sea/**', '!**/*.tsx'], maps: '**/*.tsx' };

function project() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'copra-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  };
  write('index.html', '<script type="module" src="./main.js"></script>');
  write(
    'main.js',
    'import manifest from "virtual:copra-manifest"; globalThis.manifest = manifest;',
  );
  write('res/sea/ships.plist', xmlPlist(sheet(['ship'], '海 50%#1.png')));
  write('res/sea/海 50%#1.png', image());
  write('res/sea/tiles.tsx', '<tileset/>');
  write('res/.env', 'hidden');
  const config = (options, rest) => ({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [copraAssets(options)],
    ...rest,
  });
  return { root, write, config };
}

test('a build gives each file a name that changes only with its content', async () => {
  const { root, write, config } = project();
  async function built() {
    const { output } = await build(config({ bundles: BUNDLES }, { base: '/game/' }));
    const manifest = JSON.parse(readFileSync(join(root, 'dist/asset-manifest.json')));
    expect(output.find(({ isEntry }) => isEntry).code).toContain(
      `/game/${manifest.files['sea/ships.plist'].url}`,
    );
    return manifest;
  }
  const first = await built();
  expect(first.bundles).toEqual({
    sea: ['sea/ships.plist', 'sea/海 50%#1.png'],
    maps: ['sea/tiles.tsx'],
  });
  write('res/sea/海 50%#1.png', image(32, 32));
  const second = await built();
  const changed = Object.keys(first.files).filter(
    (name) => first.files[name].url !== second.files[name].url,
  );
  expect([Object.keys(first.files).length, changed]).toEqual([3, ['sea/海 50%#1.png']]);

  const store = Object.assign(new AssetStore(), { root: join(root, 'dist'), manifest: second });
  await store.load({ bundle: 'sea' });
  expect(store.getSpriteFrame('ship').texture.width).toBe(32);
});

test('a missing folder, and a pattern that matches nothing, stop the build', async () => {
  const { config } = project();
  await expect(build(config({ folder: 'art' }))).rejects.toThrow('there is no folder');
  await expect(build(config({ bundles: { a: 'see/*' } }))).rejects.toThrow(
    '"see/*", in the bundle "a", matches no file',
  );
});

test('the development server has the listed files untouched, and notices new ones', async () => {
  const { write, config } = project();
  const server = await createServer(
    config({}, { base: '/game/', server: { port: 0, host: '127.0.0.1' } }),
  );
  onTestFinished(() => server.close());
  await server.listen();
  const { origin } = new URL(server.resolvedUrls.local[0]);
  async function manifestOf() {
    const { code } = await server.transformRequest('virtual:copra-manifest');
    const { files } = (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
    return {
      files: Object.fromEntries(
        Object.entries(files).map(([name, { url }]) => [name, origin + url]),
      ),
    };
  }
  const store = Object.assign(new AssetStore(), { manifest: await manifestOf() });
  await store.load(['sea/ships.plist', 'sea/tiles.tsx']);
  expect([store.getSpriteFrame('ship').texture.width, store.get('text', 'sea/tiles.tsx')]).toEqual([
    64,
    '<tileset/>',
  ]);
  for (const unlisted of ['.env', '..%2Fmain.js'])
    expect((await fetch(`${origin}/game/@copra-assets/${unlisted}`)).status).toBe(404);

  write('res/new.txt', 'new');
  await vi.waitFor(
    async () => expect((await manifestOf()).files).toHaveProperty(['new.txt']),
    10_000,
  );
});
