import type { Director } from 'copra';
import { exampleNames, sourceOf, startExample } from './example.ts';
import { make } from './panel.ts';

/** These areas are listed first. */
const LEADING_AREAS = ['game', 'core'];

const find = (selector: string): HTMLElement => document.querySelector(selector)!;
const areaOf = (name: string): string => name.split('/')[0];
const rank = (name: string): number => LEADING_AREAS.indexOf(areaOf(name)) >>> 0;
const names = exampleNames.toSorted((a, b) => rank(a) - rank(b));
let running: Director | undefined;

function listExamples(): void {
  names.forEach((name, i) => {
    if (i === 0 || areaOf(names[i - 1]) !== areaOf(name))
      find('nav').append(make('h2', { textContent: areaOf(name) }));
    find('nav').append(
      make('a', { href: `#${name}`, textContent: name.split('/')[1].replaceAll('-', ' ') }),
    );
  });
}

async function showExample(): Promise<void> {
  const name = names.find((known) => `#${known}` === location.hash) ?? names[0];
  for (const link of document.querySelectorAll('nav a')) {
    link.ariaCurrent = link.getAttribute('href') === `#${name}` ? 'page' : null;
  }
  delete document.body.dataset.ready;
  running?.destroy();
  const canvas = make('canvas', {});
  const panel = make('div', { id: 'panel' });
  find('#screen').replaceChildren(canvas);
  find('#panel').replaceWith(panel);

  const { director, ready } = startExample(name, canvas, panel);
  running = director;
  const [source] = await Promise.all([sourceOf(name), ready]);
  if (running !== director) return;
  find('#source').textContent = source;
  find('#summary').textContent = /\/\*\*([^]*?)\*\//.exec(source)?.[1].replace(/\n \*/g, '') ?? '';
  document.body.dataset.ready = '';
}

function show(): void {
  showExample().catch((error: unknown) => {
    find('#summary').textContent = String(error);
    reportError(error);
  });
}

listExamples();
addEventListener('hashchange', show);
show();
