import { readCatalog } from '../catalog.js';
import { addressFrom, markup } from '../html.js';
import { icon } from '../icons.js';
import { page } from '../layout.js';
import { codeBlock, parse, renderInline, textOf } from '../markdown.js';
import { browserEntryPoints, filesIn } from '../sources.js';

const PATH = 'examples/index.html';

export function exampleCard(from, { name, title, description, thumbnail, path }) {
  return markup`<a class="card" href="${from === PATH ? `#${name}` : addressFrom(from, path)}">
    ${thumbnail ? markup`<img src="${addressFrom(from, thumbnail)}" alt="" width="480" height="320" loading="lazy">` : markup`<span class="blank"></span>`}
    <strong>${title}</strong>
    <p>${renderInline(description)}</p>
  </a>`;
}

const toolLink = (id, name, label) =>
  markup`<a id="${id}" class="tool" href="#" aria-label="${label}" title="${label}">${icon(name)}</a>`;

const WORKBENCH = markup`<section id="workbench" data-pane="result" aria-labelledby="title">
  <header>
    ${toolLink('all', 'grid', 'All examples')}
    <h1 id="title"></h1>
    ${toolLink('previous', 'left', 'Previous example')}
    ${toolLink('next', 'right', 'Next example')}
    ${toolLink('full-screen', 'expand', 'Full screen')}
  </header>
  <div id="panes" class="switch" role="group" aria-label="Show">
    <button value="result" aria-pressed="true">Result</button>
    <button value="code" aria-pressed="false">Code</button>
  </div>
  <div id="result">
    <div id="stage" class="stage"><p class="loading" role="status">Loading…</p></div>
    <p id="description"></p>
  </div>
  <div id="divider" role="separator" tabindex="0" aria-orientation="vertical" aria-label="Width of the result" aria-valuenow="50"></div>
  <div id="code">
    <div class="bar">
      <button id="reset" class="tool" title="Undo all edits">${icon('undo')}Reset</button>
      <button id="copy" class="tool" title="Copy this file">${icon('copy')}Copy</button>
      <button id="take" class="tool" title="Use it in a new project">${icon('download')}Project</button>
      <kbd>Ctrl+Enter</kbd>
      <button id="run" class="button">${icon('play')}Run</button>
    </div>
    <div id="files" role="group" aria-label="Files"></div>
    <div id="editor"></div>
  </div>
  <div id="fault" role="alert" hidden><button></button><pre></pre></div>
</section>`;

const PROJECT = markup`<dialog id="project" class="prose" aria-labelledby="project-title">
  <form method="dialog">
    <h2 id="project-title">Use it in a new project</h2>
    <button class="tool" aria-label="Close">${icon('close')}</button>
  </form>
  <ol>
    <li><p><a href="../#start-a-game">Make a project</a>.</p>${codeBlock('npx <git URL of copra> new my-game', 'sh')}</li>
    <li><p>Unpack the example into it, replacing <code>src/main.ts</code>. It comes with your edits, and with the art of all the examples in <code>public/art</code>.</p>
      <p><button id="download" class="button primary" autofocus>${icon('download')}Download the example</button> <output></output></p></li>
    <li><p>Run it.</p>${codeBlock('cd my-game\nnpm install\nnpm start', 'sh')}
      <p id="spine-note">This example also needs <a href="../docs/spine.html">Spine's runtime</a>.</p></li>
  </ol>
</dialog>`;

function galleryPage(groups, count) {
  const body = markup`<main id="content">
    <nav id="catalog" aria-label="Examples">
      <header>
        <h1>Examples</h1>
        <p>${count} whole programs. Open one, change its code and run it again, or take it into a project of your own.</p>
        <label class="field">${icon('search')}<input id="filter" type="search" placeholder="Find an example" aria-label="Find an example" autocomplete="off"></label>
      </header>
      <p id="notice" role="status"></p>
      ${groups.map(
        ({ title, examples }) =>
          markup`<section><h2>${title}</h2><div class="cards">${examples.map((example) => exampleCard(PATH, example))}</div></section>`,
      )}
    </nav>
    ${WORKBENCH}
  </main>
  ${PROJECT}`;
  const description = 'Examples of copra that you can edit and run in the page.';
  return page(PATH, {
    title: 'Examples · copra',
    description,
    kind: 'gallery',
    script: 'gallery',
    body,
  });
}

/** The page of a new project, with the player in place of `src/main.ts`. */
const PLAYER = markup`<!doctype html>
  <html lang="en" data-root="../" style="height: 100%; color-scheme: dark">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta name="entries" content="${[...browserEntryPoints().keys()].join(' ')}">
    <title>copra</title>
    <link rel="icon" href="../icon.svg">
    <link rel="modulepreload" href="../engine/copra.js">
    <script type="module" src="../assets/player.js"></script>
  </head>
  <body style="height: 100%; margin: 0"><canvas></canvas></body>
  </html>`;

/** The classes and functions that some source takes from the engine. */
function importsOf(source) {
  const lists = Array.from(source.matchAll(/\{([^{}]*)\} from 'copra/g), (match) => match[1]);
  return [...new Set(lists.join().match(/\w+/g))].join(' ');
}

export function examplesFiles() {
  const groups = readCatalog();
  const files = new Map();
  const records = [];
  for (const group of groups) {
    for (const { name, title, description, path, files: sources } of group.examples) {
      files.set(`examples/programs/${name}.json`, JSON.stringify({ title, files: sources }));
      const text = textOf(parse(description));
      records.push({
        path,
        title,
        parent: group.title,
        text,
        names: importsOf(Object.values(sources).join()),
      });
    }
  }
  return files
    .set(PATH, galleryPage(groups, records.length))
    .set('examples/play.html', PLAYER.toString())
    .set('examples/art.json', JSON.stringify(filesIn('examples/art')))
    .set('examples/search.json', JSON.stringify(records));
}
