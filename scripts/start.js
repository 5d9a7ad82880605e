import { generate } from './generate.js';
import { installIfMissing } from './install.js';
import { run } from './run.js';

installIfMissing();
generate();
run(['npx vite', ...process.argv.slice(2)].join(' '));
