// Compares copra's pictures of Spine 4.2 exports with the official PixiJS runtime's: the gallery's,
// and those in SPINE_EXPORTS or beside the project. The worst pair of each goes to .cache/bench.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from '../../scripts/run.js';

/** Of the pixels drawn. An edge that falls on a pixel's centre may go either way. */
const MOST_DIFFERENT = 0.005;
const PICTURES = join(ROOT, '.cache', 'bench');

/** Each skeleton in a folder, with every atlas beside it whose name starts with the same word. */
function exportsIn(folder) {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const stem = (file) => join(dirname(file), basename(file).replace(/(-(pro|ess|pma))?\.\w+$/, ''));
  return files
    .filter((file) => /\.(json|skel)$/.test(file))
    .flatMap((skeleton) =>
      files
        .filter((atlas) => atlas.endsWith('.atlas') && stem(atlas) === stem(skeleton))
        .map((atlas) => [join(folder, skeleton), join(folder, atlas)]),
    );
}

export default async function ({ judge, openSite, only }) {
  const others = process.env.SPINE_EXPORTS ?? join(ROOT, '../shared/editors/spine/4.2');
  const site = await openSite('../probes/spine/page', { minify: false });
  const { page } = await site.newPage();
  await page.route('**/disk/**', (route) =>
    route.fulfill({ path: decodeURI(route.request().url().split('/disk')[1]) }),
  );
  mkdirSync(PICTURES, { recursive: true });
  for (const files of [join(ROOT, 'examples/art/spine'), others].flatMap(exportsIn)) {
    const label = files.map((file) => basename(file)).join(' + ');
    if (only.length > 0 && !only.some((word) => label.includes(word))) continue;
    const { share, where, images, pictures, blank } = await page.evaluate(
      (paths) => window.compareSkeleton(...paths.map((path) => `${location.origin}/disk${path}`)),
      files,
    );
    images.forEach((image, i) => {
      const name = `${label}-${i === 0 ? 'copra' : 'pixi'}.png`;
      writeFileSync(join(PICTURES, name), image.split(',')[1], 'base64');
    });
    const text = `${pictures} pictures, the worst differs in ${(share * 100).toFixed(2)}% (${where})`;
    console.log(`  ${label}: ${judge(label, text, share <= MOST_DIFFERENT && blank < pictures)}`);
  }
  await site.close();
}
