import { WebGLView } from 'copra';
import { expect, onTestFinished, vi } from 'vitest';
import { headlessGame } from './headless.js';

export { solidTexture } from './headless.js';

/** Makes a context report WebGL2's least limits, and refuse what is beyond them. */
function keepToMinimums(gl) {
  const limits = new Map([
    [gl.MAX_TEXTURE_SIZE, 2048],
    [gl.MAX_RENDERBUFFER_SIZE, 2048],
    [gl.MAX_TEXTURE_IMAGE_UNITS, 16],
    [gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32],
  ]);
  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => limits.get(name) ?? getParameter(name);
  const fits = (_target, _level, _format, width, height, source) =>
    // The short form of texImage2D takes its size from a video.
    !(Math.max(source?.videoWidth ?? width, source?.videoHeight ?? height) > 2048);
  const rules = {
    texStorage2D: fits,
    texImage2D: fits,
    activeTexture: (unit) => unit < gl.TEXTURE0 + 32,
  };
  for (const [name, allows] of Object.entries(rules)) {
    const call = gl[name].bind(gl);
    gl[name] = (...args) =>
      allows(...args) ? call(...args) : expect.fail(`${name} is beyond the minimum limits`);
  }
}

/**
 * A game on a canvas, stepped by hand. Unless `canvas` is given it is off the page, with one pixel
 * for each point. Unless `deviceLimits` is set, it has only what WebGL2 promises.
 */
export function browserGame({
  width = 200,
  height = 200,
  canvas,
  view: viewOptions,
  deviceLimits = false,
  ...options
} = {}) {
  canvas ??= Object.assign(document.createElement('canvas'), { width, height });
  const view = new WebGLView(canvas, { preserveDrawingBuffer: true, ...viewOptions });
  // Not `view.gl`, so that GL's state is kept between frames, as in most games.
  const gl = canvas.getContext('webgl2');
  if (!deviceLimits) keepToMinimums(gl);
  const game = headlessGame({ designSize: { width, height }, view, ...options });
  game.director.stopAnimation();

  /** Runs a frame in which no time passes, and returns its picture. */
  function picture() {
    game.director.mainLoop(0);
    expect(gl.getError(), 'GL error').toBe(0);
    return readPicture(gl);
  }

  return { ...game, canvas, view, picture };
}

/** Runs one frame while the context is lost. */
export async function loseAndRestoreContext(director) {
  const { canvas } = director.getView();
  const gl = canvas.getContext('webgl2');
  const extension = gl.getExtension('WEBGL_lose_context');
  const after = async (type, act) => {
    await new Promise((resolve) => {
      canvas.addEventListener(type, resolve, { once: true });
      act();
    });
    await new Promise((resolve) => setTimeout(resolve));
  };
  await after('webglcontextlost', () => extension.loseContext());
  director.mainLoop(0);
  await after('webglcontextrestored', () => extension.restoreContext());
  // Reading the error that tells of the loss clears it.
  gl.getError();
}

/** RGBA bytes, bottom row first, and `at(x, y)` for one pixel with y up. */
export function readPicture(gl) {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const data = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  const at = (x, y) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 4)];
  };
  return { width, height, data, at };
}

/** Compares as many channels as `expected` has. */
export function expectColor(actual, expected, tolerance = 2) {
  const snapped = expected.map((value, i) =>
    Math.abs(actual[i] - value) <= tolerance ? value : actual[i],
  );
  expect(snapped).toEqual(expected);
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function countDifferences(first, second, tolerance = 2) {
  expect([first.width, first.height]).toEqual([second.width, second.height]);
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    let apart = 0;
    for (let i = at; i < at + 4; i++)
      apart = Math.max(apart, Math.abs(first.data[i] - second.data[i]));
    if (apart > tolerance) count++;
  }
  return count;
}

/** An independent picture to compare with: Canvas 2D on black, with y up. */
export function canvasPicture(width, height, paint) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.fillRect(0, 0, width, height);
  paint(context);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** Counts the GL objects that a context holds from now on. Returns a function that reads the counts. */
export function countGlObjects(gl) {
  const kinds = [
    'Texture',
    'Buffer',
    'Framebuffer',
    'Renderbuffer',
    'Program',
    'Shader',
    'VertexArray',
  ];
  // Only a delete counts. The browser frees one that is dropped too, but at no time that can be told.
  const living = new Set();
  let made = 0;
  for (const kind of kinds) {
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    gl[`create${kind}`] = (...args) => {
      const object = create(...args);
      living.add(object);
      made++;
      return object;
    };
    gl[`delete${kind}`] = (object) => {
      living.delete(object);
      remove(object);
    };
  }
  return () => ({ living: living.size, made });
}

/** Holds back the downloads that the page offers. Returns a list that gets their files. */
export function catchDownloads() {
  const files = [];
  const made = vi.spyOn(URL, 'createObjectURL');
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    const [file] = made.mock.calls[made.mock.results.findIndex(({ value }) => value === this.href)];
    expect(this.download).toBe(file.name);
    files.push(file);
  });
  onTestFinished(() => [made, click].forEach((spy) => spy.mockRestore()));
  return files;
}
