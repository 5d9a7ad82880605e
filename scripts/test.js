import { installBrowserIfMissing } from './browser.js';
import { installIfMissing } from './install.js';
import { run } from './run.js';

installIfMissing();
installBrowserIfMissing();
run('npm run build');
run('npm run lint');
run('node scripts/check-samples.js');
run('node scripts/check-package.js');
run('npx vitest run');
