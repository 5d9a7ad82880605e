// npm run site [-- folder]
import { installSiteIfMissing } from './install.js';

installSiteIfMissing();
await import('../site/build.js');
