import { installBrowserIfMissing } from './browser.js';
import { installIfMissing } from './install.js';
import { run } from './run.js';

installIfMissing();
installBrowserIfMissing();
run('npm run build');
run('npm run lint');
run('npx vitest run');
