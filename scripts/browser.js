import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { tryRun } from './run.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(command) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}

function findBrowser() {
  return (
    process.env.COPRA_BROWSER ??
    [...COMMANDS.map(onPath), ...PLACES].find((path) => path && existsSync(path))
  );
}

/** Makes sure that there is a Chromium: one that is here, else Debian's, else Playwright's. */
export function installBrowserIfMissing() {
  if (findBrowser()) return;
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    tryRun('apt-get update && apt-get install -y chromium');
    if (findBrowser()) return;
  }
  if (tryRun('npx playwright install --only-shell chromium')) return;
  throw new Error(
    'No browser could be installed. Install Chrome or Chromium, or set COPRA_BROWSER.',
  );
}

/** For Playwright's `launch`. Without a path it uses its own download. */
export function launchOptions(...extraArguments) {
  return {
    executablePath: findBrowser(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      ...extraArguments,
    ],
  };
}
