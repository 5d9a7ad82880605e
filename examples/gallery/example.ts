import { Director, Scene, WebGLView, type WebGLViewOptions } from 'copra';
import { Panel } from './panel.ts';

/** What an example is given: a director of 960 × 640 points that runs an empty scene. */
export interface Setup {
  director: Director;
  scene: Scene;
  canvas: HTMLCanvasElement;
  panel: Panel;
}

type Example = { default: (setup: Setup) => unknown };

// An example is a file `<area>/<name>.ts` that starts with a doc comment and has a default export.
const modules = import.meta.glob<Example>(['../*/*.ts', '!../gallery/*']);
const sources = import.meta.glob<string>(['../*/*.ts', '!../gallery/*'], {
  query: '?raw',
  import: 'default',
});

/** What an example cannot change once its view is made. */
const VIEW_OPTIONS: Record<string, WebGLViewOptions> = {
  'game/adventure': { pixelArt: true },
  'platform/pixel-art': { pixelArt: true },
};

export const exampleNames = Object.keys(modules).map((path) =>
  path.slice('../'.length, -'.ts'.length),
);

export function sourceOf(name: string): Promise<string> {
  return sources[`../${name}.ts`]();
}

/** Starts an example. Its director exists at once, so that it can be destroyed while it loads. */
export function startExample(
  name: string,
  canvas: HTMLCanvasElement,
  panel: HTMLElement,
  { seed, ...viewOptions }: WebGLViewOptions & { seed?: number } = {},
): { director: Director; ready: Promise<unknown> } {
  const view = new WebGLView(canvas, { ...VIEW_OPTIONS[name], ...viewOptions });
  const director = new Director({ designSize: { width: 960, height: 640 }, view, seed });
  director.setClearColor({ r: 28, g: 32, b: 44 });
  const scene = new Scene();
  director.runWithScene(scene);
  director.mainLoop(0);
  const setup = { director, scene, canvas, panel: new Panel(panel) };
  return { director, ready: modules[`../${name}.ts`]().then((example) => example.default(setup)) };
}
