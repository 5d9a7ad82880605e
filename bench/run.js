// npm run bench -- [area,…] [workload…] [--quick] [--alone] [--profile]. See docs/benchmarks.md.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installBrowserIfMissing } from '../scripts/browser.js';
import { generate } from '../scripts/generate.js';
import { installIfMissing } from '../scripts/install.js';
import { ROOT, run } from '../scripts/run.js';
import { race } from './race.js';
import { judge, misses, report, reportMeans } from './report.js';

const flag = { type: 'boolean' };
const { values: options, positionals } = parseArgs({
  options: { quick: flag, alone: flag, profile: flag },
  allowPositionals: true,
});
const onlyAreas = positionals[0]?.split(',');
const onlyWorkloads = positionals.slice(1);

installIfMissing();
installIfMissing(join(ROOT, 'bench'));
installBrowserIfMissing();
const { openSite } = await import('./site.js');

function areasIn(folder) {
  const files = readdirSync(join(ROOT, 'bench', folder)).filter((file) => file.endsWith('.js'));
  return files.map((file) => file.slice(0, -3)).filter((area) => onlyAreas?.includes(area) ?? true);
}

async function raceArea(area) {
  const site = await openSite(area, { minify: !options.profile });
  const { page, ask } = await site.newPage();
  const workloads = await ask('describe');
  await page.close();
  const chosen = Object.keys(workloads).filter(
    (name) => onlyWorkloads.length === 0 || onlyWorkloads.includes(name),
  );
  console.log(`\n== ${area}: Chromium ${site.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of chosen) {
    const workload = workloads[name];
    console.log(`${name}: ${workload.title}`);
    report(name, workload, await race(site, name, workload, options));
  }
  await site.close();
  if (chosen.length === 0) console.log(`It has only ${Object.keys(workloads).join(', ')}.`);
  return chosen.length;
}

const [areas, probes] = [areasIn('workloads'), areasIn('probes')];
const unknown = onlyAreas?.find((area) => !areas.includes(area) && !probes.includes(area));
if (unknown !== undefined) throw new Error(`No workloads or probe are named "${unknown}".`);
// Races need only Box2D. Probes compile all of `src`, and the Lua bindings take seconds to write.
if (probes.length > 0) generate();
else run('node scripts/box2d.js');
let raced = 0;
for (const area of areas) raced += await raceArea(area);
if (raced + probes.length === 0) throw new Error(`No workload is named "${onlyWorkloads[0]}".`);
// A probe measures something that is not a race.
for (const probe of probes) {
  console.log(`\n== ${probe}`);
  const { default: measure } = await import(`./probes/${probe}.js`);
  await measure({ judge, openSite, options, only: onlyWorkloads });
}
if (onlyWorkloads.length === 0) reportMeans();
if (misses.length > 0) console.log(`\nMissed:\n  ${misses.join('\n  ')}`);
process.exitCode = misses.length > 0 ? 1 : 0;
