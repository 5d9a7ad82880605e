// The gallery. Its address is `#area/name` for an example, and has no hash for the grid.
import { find, onChoice } from '../dom.ts';
import type { Fault } from '../player/host.ts';
import { playerAddress, Stage } from '../stage.ts';
import { cards } from './catalog.ts';
import { enableDivider, showPane } from './panes.ts';
import type { Workbench } from './workbench.ts';

const TITLE = document.title;
const stage = new Stage(find('#stage'));
let workbench: Promise<Workbench> | undefined;
let opening = new AbortController();

function describe(card: HTMLAnchorElement): void {
  const title = card.querySelector('strong')!.textContent;
  document.title = `${title} · ${TITLE}`;
  find('#title').textContent = title;
  find('#description').replaceChildren(...card.querySelector('p')!.cloneNode(true).childNodes);
  const index = cards.indexOf(card);
  find<HTMLAnchorElement>('#previous').href = cards.at(index - 1)!.hash;
  find<HTMLAnchorElement>('#next').href = cards[(index + 1) % cards.length].hash;
  find<HTMLAnchorElement>('#full-screen').href = playerAddress(card.hash.slice(1));
}

/** The example starts at once, while the editor is still on its way. */
async function open(card: HTMLAnchorElement, signal: AbortSignal): Promise<void> {
  const name = card.hash.slice(1);
  describe(card);
  showPane('result');
  find('#fault').hidden = true;
  find('#code').inert = true;
  workbench ??= import('./workbench.ts').then(({ Workbench }) => new Workbench(stage));
  const opened = workbench.then(async (bench) => {
    await bench.open(name, signal);
    find('#code').inert = false;
  });
  const showFault = async (fault: Fault): Promise<void> => {
    await Promise.allSettled([opened]);
    if (!signal.aborted) (await workbench!).showFault(fault);
  };
  stage.prepare(card.querySelector('img')?.src);
  stage.run(name, undefined, (fault) => void showFault(fault));
  stage.focus();
  await opened.catch((error: unknown) => showFault({ message: String(error) }));
}

function showAddress(): void {
  opening.abort();
  opening = new AbortController();
  const card = cards.find(({ hash }) => hash === location.hash);
  const last = cards.find(({ ariaCurrent }) => ariaCurrent);
  for (const other of cards) other.ariaCurrent = other === card ? 'page' : null;
  document.body.classList.toggle('open', card !== undefined);
  const isUnknown = !card && location.hash !== '';
  find('#notice').textContent = isUnknown
    ? `There is no example at “${location.hash}”. These are all that there are.`
    : '';

  if (card) {
    card.scrollIntoView({ block: last ? 'nearest' : 'center' });
    void open(card, opening.signal);
  } else {
    stage.stop();
    document.title = TITLE;
    (isUnknown ? find('#notice') : last)?.scrollIntoView({ block: 'center' });
    last?.focus({ preventScroll: true });
  }
}

// Where an element cannot fill the screen, as on an iPhone, the link opens the example alone.
find('#full-screen').onclick = (event) => {
  if (!document.fullscreenEnabled) return;
  event.preventDefault();
  showPane('result');
  find('#stage')
    .requestFullscreen()
    .catch(() => location.assign(find<HTMLAnchorElement>('#full-screen').href));
  stage.focus();
};
onChoice(find('#panes'), (pane) => {
  showPane(pane);
  if (pane === 'result') stage.focus();
});
// A click on the example that is open changes no address, but has taken the keys from it.
for (const card of cards) card.addEventListener('click', () => stage.focus());
// So has a click beside the example, unless it was to select some text.
for (const part of ['#title', '#description'])
  find(part).addEventListener('click', () => getSelection()!.isCollapsed && stage.focus());
enableDivider();
addEventListener('hashchange', showAddress);
showAddress();
