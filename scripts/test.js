import { installBrowserIfMissing } from './browser.js';
import { installSiteIfMissing } from './install.js';
import { run } from './run.js';

installSiteIfMissing();
installBrowserIfMissing();
run('npm run build');
run('npm run lint');
run('node scripts/check-samples.js');
run('node scripts/check-package.js');
run('npx vitest run');
