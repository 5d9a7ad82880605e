import { installIfMissing } from './install.js';
import { run } from './run.js';

installIfMissing();
run(['npx vite', ...process.argv.slice(2)].join(' '));
