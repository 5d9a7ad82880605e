import { addressFrom, markup } from '../html.js';
import { page } from '../layout.js';

export function notFoundPage(path) {
  const body = markup`<main id="content" class="prose">
    <h1>There is no such page</h1>
    <p>Nothing is at <code>/${path}</code>. Search for it, or start from <a href="${addressFrom(path, 'docs/index.html')}">the manual</a>.</p>
  </main>`;
  return page(path, { title: 'No such page · copra', kind: 'lost', body });
}
