// Runs an example inside the present page, stepped by hand. The tests and the thumbnails use it.
import {
  assets,
  Director,
  getTheme,
  LoadingScene,
  setPlatformAdapter,
  setTheme,
  WebGLView,
} from 'copra';
import catalog from '../../examples/catalog.json';

export const exampleNames = catalog.flatMap(({ examples }) => examples);

const EXAMPLES = new URL('/examples/', location.href).href;
const THEME = getTheme();
let runs = 0;

/**
 * Gives an example a box of its own as its page, and waits until it has loaded. Its director has the
 * seed 1. One runs at a time: call `stop` before starting the next.
 */
export async function startExample(name, { width = 480, height = 320 } = {}) {
  const base = Object.assign(document.createElement('base'), { href: EXAMPLES });
  const box = document.createElement('div');
  box.style.cssText = `position: fixed; left: 0; top: 0; width: ${width}px; height: ${height}px`;
  const canvas = box.appendChild(document.createElement('canvas'));
  document.body.prepend(base, box);
  setPlatformAdapter({ baseUrl: EXAMPLES });

  const { random } = Math;
  const { setAnimating } = WebGLView.prototype;
  WebGLView.prototype.setAnimating = () => {};
  let director;
  function stop() {
    const gl = director?.getView()?.gl;
    director?.destroy();
    // A page may have only 16 contexts, and the collector is slow to free them.
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    WebGLView.prototype.setAnimating = setAnimating;
    for (const element of [base, box]) element.remove();
    assets.unloadAll();
    Object.assign(assets, { root: '', manifest: null });
    setTheme(THEME);
    window.onblur = document.ondragover = document.ondrop = null;
  }

  try {
    Math.random = () => 2 ** -32;
    // The query makes it a new module, which runs again.
    await import(/* @vite-ignore */ `${EXAMPLES}${name}.ts?run=${++runs}`).finally(() => {
      Math.random = random;
      director = Director.getInstance();
    });
    // The browser reports the canvas's size in its next frame.
    await new Promise(requestAnimationFrame);
    director.mainLoop(0);
    if (director.getRunningScene() instanceof LoadingScene) await director.getRunningScene().done;
  } catch (error) {
    stop();
    throw error;
  }

  function step(seconds, dt = 1 / 15) {
    for (let frame = 0; frame < Math.round(seconds / dt); frame++) director.mainLoop(dt);
  }
  return { director, canvas, box, step, stop };
}
