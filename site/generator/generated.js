// Runs in a thread of its own, so that the pages are served meanwhile.
import { generate } from '../../scripts/generate.js';

generate();
