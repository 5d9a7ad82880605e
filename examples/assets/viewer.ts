/**
 * File viewer
 *
 * Drop in your own atlas, animation, font, emitter, map or sound, or a whole folder. Nothing is
 * uploaded. Drag to pan, and use the wheel to zoom.
 */
import {
  assets,
  type AssetSource,
  AudioEngine,
  Camera,
  clamp,
  Director,
  EVENT_WINDOW_RESIZED,
  Node,
  type Point,
  ResolutionPolicy,
  Scene,
  Sprite,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';
import { droppedFiles } from './viewer/dropped.ts';
import { VIEWS } from './viewer/views.ts';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 480, height: 480 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const [world, camera] = [new Node(), new Camera()];
world.addChild(camera);
scene.addChild(world);
scene.on('drag', ({ delta }) =>
  camera.setPosition(camera.getPosition().subtract(delta.scale(1 / camera.getZoom()))),
);
scene.on('wheel', ({ delta, location }) => zoomTo(camera.getZoom() * 0.998 ** delta.y, location));

function zoomTo(zoom: number, about?: Point): void {
  camera.setZoom(clamp(zoom, 0.005, 16), about);
}

/** Every file that was given, by path. A later one may be what an earlier one lacked. */
const files = new Map<string, File>();
const list = document.createElement('select');
let choices: { kind: keyof typeof VIEWS; name: string }[] = [];
let errors: string[] = [];
let shown: Node | undefined;
let loading: AbortController | undefined;

function show(): void {
  shown?.removeFromParent();
  AudioEngine.of(director).stopAll();
  if (list.selectedIndex < 0) return;
  const { kind, name } = choices[list.selectedIndex];
  shown = VIEWS[kind](name);
  shown.setAnchorPoint(0.5, 0.5);
  shown.setPosition(0, 0);
  world.addChild(shown);
  frame();
}

/** Text is read from the top. Anything else is shown whole. */
function frame(): void {
  if (!shown?.getParent()) return;
  const { kind } = choices[list.selectedIndex];
  const [{ width, height }, room] = [shown.getContentSize(), director.getWinSize()];
  const fit = 0.94 * Math.min(room.width / width, room.height / height);
  zoomTo(kind === 'file' ? 1 : Math.min(fit, shown instanceof Sprite ? 4 : 1));
  camera.setPosition(0, kind === 'file' ? Math.max(0, (height - room.height) / 2 + 16) : 0);
}

async function load(sources: AssetSource[]): Promise<void> {
  loading?.abort();
  const { signal } = (loading = new AbortController());
  assets.unloadAll();
  errors = [];
  try {
    await assets.load(sources, { signal, onError: ({ message }) => errors.push(message) });
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }
  const former = new Set([...list.options].map(({ value }) => value));
  const kinds = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
  choices = kinds.flatMap((kind) => assets.names(kind).map((name) => ({ kind, name })));
  const labels = choices.map(({ kind, name }) => `${kind}: ${name}`);
  list.replaceChildren(...labels.map((label) => new Option(label, label)));
  list.value = labels.find((label) => !former.has(label)) ?? labels[0] ?? '';
  show();
}

function add(given: Iterable<File>): Promise<void> {
  for (const file of given) files.set(file.webkitRelativePath || file.name, file);
  return load([...files.values()]);
}

function choose(mode: 'multiple' | 'webkitdirectory'): void {
  const input = document.createElement('input');
  input.type = 'file';
  input[mode] = true;
  input.onchange = () => add(input.files!);
  input.click();
}

list.onchange = show;
director.getEventDispatcher().addCustomEventListener(EVENT_WINDOW_RESIZED, frame);
document.ondragover = (event) => event.preventDefault();
document.ondrop = async (event) => {
  event.preventDefault();
  await add(await droppedFiles(event.dataTransfer!));
};

const panel = new ControlPanel(director);
panel.text(() => errors.join('\n'));
panel.button('Add files', () => choose('multiple'));
panel.button('Add a folder', () => choose('webkitdirectory'));
panel.button('Clear', () => {
  files.clear();
  return load([]);
});
panel.add('Show', list);
panel.slider(
  'Zoom %',
  5,
  800,
  () => Math.round(100 * camera.getZoom()),
  (to) => zoomTo(to / 100),
);

await load([{ name: 'art/core/sprites@3x.plist', resolution: 3 }]);
