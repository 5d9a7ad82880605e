// Writes the gallery's thumbnails: node scripts/thumbnails.js [part of an example's name]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { alias } from '../vite.config.js';
import { launchOptions } from './browser.js';
import { ROOT } from './run.js';

/** CSS pixels. It is drawn half as large again as it is saved, which smooths it. */
const WINDOW = { width: 720, height: 480 };
const SCALE = 2 / 3;

/** Pages that are taller than the window, which shows their top. */
const PAGES = { 'game/nightjar': { width: 720, height: 940 } };

/** What happens before the picture is taken: seconds that pass, and keys that are pressed. */
const POSES = {
  'game/nightjar': [5],
  'game/wicklight': [1, 'Enter', 0.2, 2.5],
  'actions/there-and-back': [0.9],
  'assets/frame-events': [0.45],
  'core/pool-and-pause': [2],
  'cc/catch': [2.4],
  'grids/page-turn': [1.2],
  'particles/position-types': [2.6],
  'particles/presets': [0.6],
  'physics/platformer': ['ArrowRight', 1, 'Space', 0.25],
  'platform/pixel-art': [3],
  'physics/stack': [1],
  'platform/frame-rate': [2.9],
  'transitions/tour': [3.3],
};

/** Runs in the page. A key is let go after the wait that follows it. */
async function pose([name, size, moves]) {
  const { startExample } = await import('/test/gallery/start.js');
  window.example?.stop();
  const { director, step } = (window.example = await startExample(name, size));
  for (const [i, move] of moves.entries()) {
    if (typeof move === 'string') director.input.send({ type: 'key', phase: 'down', code: move });
    else step(move, 1 / 30);
    const code = moves[i - 1];
    if (typeof code === 'string') director.input.send({ type: 'key', phase: 'up', code });
    await director.getRunningScene().done;
  }
}

const server = await createServer({
  configFile: false,
  root: ROOT,
  logLevel: 'error',
  resolve: { alias },
  optimizeDeps: { entries: 'examples/*/*.ts' },
  server: { port: 0, hmr: false, watch: null },
});
await server.listen();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: WINDOW });
  const body = '<!doctype html><style>copra-controls { display: none !important }</style>';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${server.resolvedUrls.local[0]}blank`);
  const protocol = await page.context().newCDPSession(page);
  const names = await page.evaluate(`import('/test/gallery/start.js').then((m) => m.exampleNames)`);

  const folder = join(ROOT, 'examples/thumbnails');
  mkdirSync(folder, { recursive: true });
  for (const name of names.filter((each) => each.includes(process.argv[2] ?? ''))) {
    await page.evaluate(pose, [name, PAGES[name] ?? WINDOW, POSES[name] ?? [1.1]]);
    // A worker keeps its own time, and the inspector its own pace.
    if (/worker|inspector/.test(name)) await page.waitForTimeout(8000);
    const clip = { x: 0, y: 0, ...WINDOW, scale: SCALE };
    const shot = await protocol.send('Page.captureScreenshot', {
      format: 'webp',
      quality: 80,
      clip,
    });
    writeFileSync(join(folder, `${name.replace('/', '.')}.webp`), shot.data, 'base64');
  }
} finally {
  await browser.close();
  await server.close();
}
