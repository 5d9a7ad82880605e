import { generate } from './generate.js';
import { installIfMissing } from './install.js';
import { run } from './run.js';
import { installWebKitIfMissing } from './webkit/install.js';

installIfMissing();
installWebKitIfMissing();
generate();
run(['npx vitest run --config vitest.webkit.config.js', ...process.argv.slice(2)].join(' '));
