import { installSiteIfMissing } from './install.js';
import { run } from './run.js';

const SERVE = 'npx vite --config site/vite.config.js --configLoader native';

installSiteIfMissing();
run([SERVE, ...process.argv.slice(2)].join(' '));
