// The landing page. Its sample, figures and first steps are the README's and the benchmarks'.
import { readCatalog } from '../catalog.js';
import { addressFrom, markup } from '../html.js';
import { icon, LOGO } from '../icons.js';
import { page } from '../layout.js';
import { linkResolver } from '../links.js';
import { parse, render, resolveLinks, sectionsOf, textOf } from '../markdown.js';
import { read } from '../sources.js';
import { exampleCard } from './examples.js';
import { speedChart } from './speed-chart.js';

const PATH = 'index.html';
/** The examples that run at the top, by the labels of their buttons. */
const LIVE = {
  Galaxy: 'core/stress',
  Shooter: 'game/nightjar',
  Adventure: 'game/wicklight',
  Physics: 'physics/stack',
  Spine: 'spine/angler',
};
const SHOWN = [
  'core/hello-sprite',
  'shapes/camera',
  'grids/page-turn',
  'particles/presets',
  'tilemap/world',
  'cc/catch',
];

const REASONS = [
  [
    'The Cocos you know',
    'cocos',
    'tree',
    'Nodes, actions, the scheduler and events have the names and the behaviour of Cocos2d-x 3. Games in Cocos2d-JS run as they are.',
  ],
  [
    'Tests without a browser',
    'testing',
    'check',
    'The same game runs in plain Node. Step time by hand, send it a tap, and look at the tree.',
  ],
  [
    'Your files, as they are',
    'assets',
    'file',
    'Plist atlases, Tiled maps, particle files, bitmap fonts, Spine skeletons and Cocos Studio screens load with no converter.',
  ],
  [
    'Only what you import',
    'shipping',
    'box',
    'Text, UI, shaders, Box2D physics and Lua are all there, and add nothing to a game that leaves them out.',
  ],
  [
    'Bugs that you can replay',
    'replay',
    'undo',
    'Record what a player did, and play it back frame for frame: in the inspector, or as a test.',
  ],
  [
    'Every screen and input',
    'events',
    'pad',
    'Touch, gestures, keys and gamepads, safe areas, and a design size that fits any screen.',
  ],
];

function readDocument(file) {
  const sections = sectionsOf(resolveLinks(parse(read(file)), linkResolver(file, PATH)));
  const section = (title) => {
    const found = sections.find((one) => one.title === title);
    if (!found)
      throw new Error(`The landing page shows "${title}" of ${file}, which has no such heading.`);
    return found.tokens;
  };
  return { top: sections[0].tokens, all: sections.flatMap(({ tokens }) => tokens), section };
}

/** The first block of a kind, such as `paragraph`. */
function first(tokens, kind) {
  const edge = (side) =>
    tokens.findIndex(({ type, level }) => type === `${kind}_${side}` && level === 0);
  return tokens.slice(edge('open'), edge('close') + 1);
}

function hero(introduction, exampleNamed) {
  const live = Object.entries(LIVE).map(([label, name]) => ({ label, ...exampleNamed(name) }));
  return markup`<section class="hero">
    <div>
      <h1>Fast 2D games,<br><em>the Cocos way.</em></h1>
      ${render(introduction)}
      <p class="actions"><a class="button primary" href="docs/tutorial.html">Make your first game</a><a class="button" href="examples/">See the examples</a></p>
    </div>
    <figure>
      <div id="stage" class="stage"><button id="play"><span class="button primary">${icon('play')}Play</span></button></div>
      <figcaption>
        <div id="live" class="switch" role="group" aria-label="What runs here">${live.map(
          ({ label, name, thumbnail }) =>
            markup`<button value="${name}" data-thumbnail="${thumbnail}">${label}</button>`,
        )}</div>
        <a id="source" class="more" href="${addressFrom(PATH, live[0].path)}">Edit its code</a>
      </figcaption>
    </figure>
  </section>`;
}

export function homeFiles() {
  const [readme, benchmarks] = ['README.md', 'docs/benchmarks.md'].map(readDocument);
  const introduction = first(readme.top, 'paragraph');
  const sample = readme.all.find(({ type, info }) => type === 'fence' && info === 'ts');
  const examples = readCatalog().flatMap((group) => group.examples);
  const exampleNamed = (name) => {
    const found = examples.find((example) => example.name === name);
    if (!found) throw new Error(`The landing page shows ${name}, which is not in the catalog.`);
    return found;
  };

  const body = markup`<main id="content">
    ${hero(introduction, exampleNamed)}
    <section id="speed-and-limits">
      <h2>Measured beside PixiJS and Phaser</h2>
      <p>Milliseconds of the main thread in each frame, on scenes shaped like games. Shorter is better.</p>
      ${speedChart(benchmarks.all)}
      <div class="notes prose">
        <div><h3>How it was measured</h3>${render(first(benchmarks.section('Results'), 'paragraph'))}</div>
        <div><h3>Size and limits</h3>${render(first(readme.section('Speed and limits'), 'bullet_list'))}</div>
      </div>
    </section>
    <section class="split">
      <div>
        <h2>A tree of nodes, and actions to move them</h2>
        <p>Put a sprite in a scene, and say what it should do. There is no editor to learn and no framework around your code: copra is a library, with types for everything.</p>
        <p><a class="more" href="docs/nodes.html">How nodes work</a></p>
      </div>
      ${render([sample])}
    </section>
    <section class="reasons" aria-label="Why copra">${REASONS.map(
      ([title, topic, picture, text]) =>
        markup`<a href="docs/${topic}.html">${icon(picture)}<h3>${title}</h3><p>${text}</p></a>`,
    )}</section>
    <section>
      <h2>Learn it by changing it</h2>
      <p>Each example is a whole program. Edit it in the page, and take it into your project. <a class="more" href="examples/">All ${examples.length} examples</a></p>
      <div class="cards">${SHOWN.map((name) => exampleCard(PATH, exampleNamed(name)))}</div>
    </section>
    <section id="start-a-game" class="split">
      <h2>Start a game</h2>
      <div class="prose">${render(readme.section('Start a game'))}</div>
    </section>
  </main>
  <footer>
    <span class="brand">${LOGO}copra</span>
    <a href="docs/changelog.html">Changelog</a>
    <a href="docs/contributing.html">Contributing</a>
    <span>MIT licence. The libraries in <a href="engine/licenses.txt">the examples</a> and in <a href="assets/licenses.txt">these pages</a> have their own.</span>
  </footer>`;

  const title = 'copra, a 2D game engine in TypeScript';
  return new Map([
    [
      PATH,
      page(PATH, { title, description: textOf(introduction), kind: 'home', script: 'home', body }),
    ],
    ['icon.svg', LOGO.toString()],
  ]);
}
