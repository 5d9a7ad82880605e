// Saves a picture of a gallery example: node scripts/screenshot.js core/playground out.png [seconds]
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { launchOptions } from './browser.js';

const [example, path, seconds = '1'] = process.argv.slice(2);
const server = await createServer({
  logLevel: 'error',
  server: { port: 0, hmr: false, watch: null },
});
await server.listen();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1500, height: 800 } });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(`${server.resolvedUrls.local[0]}#${example}`);
  await page.waitForSelector('body[data-ready]');
  await page.waitForTimeout(Number(seconds) * 1000);
  await page.screenshot({ path });
} finally {
  await browser.close();
  await server.close();
}
