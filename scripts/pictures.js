// Draws docs/pictures from the manual's own samples: node scripts/pictures.js [names]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { alias } from '../vite.config.js';
import { launchOptions } from './browser.js';
import { ROOT } from './run.js';
import { compileSamples } from './samples.js';

const WIDEST = 640; // pixels

const PAGE = `<script type="module">
  import { Director, WebGLView } from 'copra';
  import { playSample } from '/scripts/play-sample.js';

  window.draw = async (sample, designSize, seconds) => {
    const scale = Math.min(1, ${WIDEST} / designSize.width);
    const canvas = document.createElement('canvas');
    canvas.width = designSize.width * scale;
    canvas.height = designSize.height * scale;
    const view = new WebGLView(canvas, { preserveDrawingBuffer: true });
    const director = new Director({ designSize, view, seed: 1 });
    director.setClearColor({ r: 24, g: 28, b: 40 });
    const { GameScene } = await playSample(sample, director, '/examples/art');
    if (GameScene) director.replaceScene(new GameScene());
    for (let frame = 0; frame < seconds * 30; frame++) director.mainLoop(1 / 30);
    return canvas.toDataURL('image/webp', 0.85).split(',')[1];
  };
</script>`;

const names = process.argv.slice(2);
const samples = compileSamples().filter(({ picture }) => picture);
const server = await createServer({
  configFile: false,
  root: ROOT,
  cacheDir: 'node_modules/.vite/pictures',
  appType: 'custom',
  logLevel: 'error',
  resolve: { alias },
  optimizeDeps: { entries: ['src/index.ts'] },
  server: { port: 0, hmr: false, watch: null },
});
server.middlewares.use('/draw.html', (_request, response) => {
  response.setHeader('Content-Type', 'text/html');
  void server.transformIndexHtml('/draw.html', PAGE).then((html) => response.end(html));
});
await server.listen();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  for (const { picture, code, script } of samples) {
    const [name, width, height, seconds = 1.5] = picture.split(/[ ×]/);
    if (names.length > 0 && !names.includes(name)) continue;
    await page.goto(`${server.resolvedUrls.local[0]}draw.html`);
    const base64 = await page.evaluate(
      (args) => window.draw(...args),
      [
        { code, url: `/${script}` },
        { width: Number(width), height: Number(height) },
        Number(seconds),
      ],
    );
    writeFileSync(join(ROOT, 'docs/pictures', `${name}.webp`), base64, 'base64');
    console.log(`docs/pictures/${name}.webp`);
  }
} finally {
  await browser.close();
  await server.close();
}
