// Saves a picture of a gallery example: node scripts/screenshot.js core/playground out.png [seconds]
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { launchOptions } from './browser.js';
import { installSiteIfMissing } from './install.js';

const [example, path, seconds = '1'] = process.argv.slice(2);
installSiteIfMissing();
const server = await createServer({
  ...(await import('../site/vite.config.js')).default,
  configFile: false,
  logLevel: 'error',
  server: { port: 0, hmr: false, watch: null },
});
await server.listen();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 640 } });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(`${server.resolvedUrls.local[0]}examples/play.html?${example}`);
  await page.waitForSelector('canvas[data-copra]');
  await page.waitForTimeout(Number(seconds) * 1000);
  await page.screenshot({ path });
} finally {
  await browser.close();
  await server.close();
}
