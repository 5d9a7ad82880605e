import { posix } from 'node:path';
import { addressFrom } from './html.js';

/** Where the site has a file of the repository, if anywhere. */
export function pathOf(file) {
  if (file === 'README.md') return 'index.html';
  if (file === 'docs/README.md') return 'docs/index.html';
  if (file === 'src/index.ts') return 'api/index.html';
  if (/^(docs\/)?[\w-]+\.md$/.test(file))
    return `docs/${posix.basename(file, '.md').toLowerCase()}.html`;
  if (/^(docs\/pictures|examples\/thumbnails)\//.test(file)) return file;
  if (/^examples\/?$/.test(file)) return 'examples/index.html';
  const example = /^examples\/(?!art\/)([\w-]+\/[\w-]+)(\.ts|\/.*)?$/.exec(file);
  return example ? `examples/index.html#${example[1]}` : undefined;
}

/** Turns the addresses in a Markdown file into those that `page` must write. */
export function linkResolver(file, page) {
  return (address) => {
    if (/^\w+:/.test(address)) return address;
    const [, target, hash] = /^([^#]*)(.*)$/.exec(address);
    const path = pathOf(target ? posix.join(posix.dirname(file), target) : file);
    return path && addressFrom(page, path.includes('#') ? path : path + hash);
  };
}
