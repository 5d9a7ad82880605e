import { parentPort } from 'node:worker_threads';
import { convert } from './convert.js';
import { apiFiles } from './pages.js';

parentPort.postMessage(apiFiles(await convert()));
