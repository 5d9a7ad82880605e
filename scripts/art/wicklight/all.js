// Writes examples/art/wicklight, and its manifest: node scripts/art/wicklight/all.js. It needs ffmpeg.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../../run.js';
import { inStudio, save } from '../studio.js';
import { filmAurora } from './aurora.js';
import { heroData, heroPicture } from './hero.js';
import { sounds } from './sounds.js';
import { PAINTED, painted, things } from './things.js';
import { tilesPicture, valleyMap } from './valley.js';

const FOLDER = join(ROOT, 'examples/art/wicklight');

await inStudio(async ({ image, atlas }) => {
  await atlas('wicklight/things', things, 128);
  await image('wicklight/hero.png', heroPicture);
  await image('wicklight/tiles.png', tilesPicture);
  for (const [name, layers] of Object.entries(PAINTED)) {
    await image(`wicklight/${name}.png`, painted(layers, 1));
    for (const resolution of [2, 4, 8])
      await image(`wicklight/${name}@${resolution}x.png`, painted(layers, resolution));
  }
});
save('wicklight/hero.json', JSON.stringify(heroData));
save('wicklight/valley.tmj', JSON.stringify(valleyMap));
save('wicklight/aurora.webm', filmAurora());
for (const [name, bytes] of Object.entries(sounds)) save(`wicklight/${name}.wav`, bytes);

const names = readdirSync(FOLDER);
const files = names.map((name) => {
  const content = readFileSync(join(FOLDER, name));
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 10);
  return [name, { url: `${name}?v=${hash}`, bytes: content.length }];
});
const common = ['things.plist', 'song.wav', 'fanfare.wav'];
const effects = names.filter((name) => name.endsWith('.wav') && !common.includes(name));
const valley = ['valley.tmj', 'hero.json', 'portrait.png', 'disc.png', ...effects];
const manifest = { files: Object.fromEntries(files), bundles: { common, valley } };
const module = join(ROOT, 'examples/game/wicklight/manifest.ts');
const note = '/** Written with the art. In a game of your own, the Vite plugin makes one. */';
writeFileSync(module, `${note}\nexport const manifest = ${JSON.stringify(manifest)};\n`);
run(`npx oxfmt "${module}"`);
