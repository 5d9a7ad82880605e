// npm run bench -- [area] [workload…] [--quick] [--alone] [--profile]. See docs/benchmarks.md.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installBrowserIfMissing } from '../scripts/browser.js';
import { generate } from '../scripts/generate.js';
import { installIfMissing } from '../scripts/install.js';
import { ROOT } from '../scripts/run.js';
import { race } from './race.js';
import { judge, misses, report } from './report.js';

const flag = { type: 'boolean' };
const { values: options, positionals } = parseArgs({
  options: { quick: flag, alone: flag, profile: flag },
  allowPositionals: true,
});
const [onlyArea, ...onlyWorkloads] = positionals;

installIfMissing();
installIfMissing(join(ROOT, 'bench'));
installBrowserIfMissing();
generate();
const { openSite } = await import('./site.js');

function areasIn(folder) {
  const files = readdirSync(join(ROOT, 'bench', folder)).filter((file) => file.endsWith('.js'));
  return files.map((file) => file.slice(0, -3)).filter((area) => !onlyArea || area === onlyArea);
}

async function raceArea(area) {
  const site = await openSite(area, { minify: !options.profile });
  const { page, ask } = await site.newPage();
  const workloads = await ask('describe');
  await page.close();
  console.log(`\n== ${area}: Chromium ${site.version}, ${cpus().length} × ${cpus()[0].model}`);
  const headline = [];
  for (const [name, workload] of Object.entries(workloads)) {
    if (onlyWorkloads.length > 0 && !onlyWorkloads.includes(name)) continue;
    console.log(`${name}: ${workload.title}`);
    const ratio = report(name, workload, await race(site, name, workload, options));
    if (workload.headline) headline.push(ratio);
  }
  await site.close();
  if (headline.length === 0 || onlyWorkloads.length > 0 || options.alone) return;
  const mean = headline.reduce((product, ratio) => product * ratio) ** (1 / headline.length);
  console.log(`geometric mean: ${judge('mean', `${mean.toFixed(2)}x, floor 5x`, mean >= 5)}`);
}

const [areas, probes] = [areasIn('workloads'), areasIn('probes')];
if (areas.length + probes.length === 0)
  throw new Error(`No workloads or probe are named "${onlyArea}".`);
for (const area of areas) await raceArea(area);
// A probe measures something that is not a race.
for (const probe of probes) {
  console.log(`\n== ${probe}`);
  const { default: measure } = await import(`./probes/${probe}.js`);
  await measure({ judge, openSite, options, only: onlyWorkloads });
}
if (misses.length > 0) console.log(`\nMissed:\n  ${misses.join('\n  ')}`);
process.exitCode = misses.length > 0 ? 1 : 0;
