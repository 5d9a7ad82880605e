import { connectToPage, connectWorker, Director, Playback, Scene, UserDefault } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import fontUrl from '../../examples/art/text/arcade.ttf?url';
import toneUrl from '../audio/fixtures/tone.wav?url&no-inline';
import flagUrl from '../assets/images/flag.png?url&no-inline';

const PATIENT = { timeout: 20_000 };

/** A real worker, and a function that runs code in it with the engine and an object that it keeps. */
function startWorker() {
  const worker = new Worker(new URL('worker-game.js', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  const listening = new Promise((resolve, reject) => {
    worker.addEventListener('message', resolve);
    worker.addEventListener('error', reject);
  });
  async function inWorker(code, argument) {
    await listening;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage([String(code), argument], [port2]);
    const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
    if (data.error) throw new Error(data.error);
    return data.value;
  }
  return { worker, inWorker };
}

/** Counts the lit pixels of a label in a system font and of one in a file's, and reads a picture's. */
async function drawTextAndPicture({ assets, Label, Sprite }, { director, scene }, [picture, font]) {
  await assets.load([picture, font]);
  const flag = new Sprite(picture);
  flag.setAnchorPoint(0, 0);
  flag.setScale(10);
  scene.addChild(flag);
  ['sans-serif', font].forEach((family, i) => {
    const label = new Label('HELLO', family, 20);
    label.setPosition(140, 25 + 50 * i);
    scene.addChild(label);
  });
  director.mainLoop(0);
  const { width, height, data } = director.captureScreen();
  const lit = [0, 0];
  for (let i = 0; i < width * height; i++)
    if (i % width > width / 3 && data[i * 4] > 128) lit[i < (width * height) / 2 ? 1 : 0]++;
  const at = (Math.floor(height * 0.73) * width + 2) * 4;
  return { lit, isRed: data[at] > data[at + 1] + 60 };
}
const DRAWN = { lit: [0, 1].map(() => expect.toSatisfy((lit) => lit > 100)), isRed: true };

test('a game in a worker draws, loads, is sized, hears input, sounds, saves and records through its page', async () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; left: 0; top: 0; width: 400px; height: auto';
  const saved = new UserDefault('worker-test');
  saved.setIntegerForKey('best', 7);
  onTestFinished(() => (canvas.remove(), saved.deleteValueForKey('best')));
  const { worker, inWorker } = startWorker();
  onTestFinished(connectWorker(canvas, worker));

  const globals = await inWorker(async (copra, kept) => {
    const view = await copra.connectToPage();
    const director = new copra.Director({ designSize: { width: 200, height: 100 }, view });
    const scene = new copra.Scene();
    director.runWithScene(scene);
    Object.assign(kept, {
      director,
      scene,
      view,
      heard: [],
      recorder: new copra.Recorder(director),
    });
    scene.on('tap', ({ location: { x, y } }) => kept.heard.push([x, y].map(Math.round).join()));
    const keys = new copra.EventListenerKeyboard();
    keys.onKeyPressed = (code) => kept.heard.push(code);
    director.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, scene);
    director.getEventDispatcher().addCustomEventListener(copra.EVENT_COME_TO_BACKGROUND, () => {
      const saved = new copra.UserDefault('worker-test');
      saved.setIntegerForKey('best', saved.getIntegerForKey('best') + 1);
    });
    return [typeof document, typeof window];
  });
  expect(globals).toEqual(['undefined', 'undefined']);

  // The worker's own loop runs, and the canvas takes the shape of its design.
  const size = () => inWorker((_, { view }) => [view.canvas.width, view.canvas.height]);
  await expect.poll(size, PATIENT).toEqual([400, 200]);
  canvas.style.width = '200px';
  await expect.poll(size, PATIENT).toEqual([200, 100]);

  await commands.click(50, 20);
  const arrow = { code: 'ArrowDown', key: 'ArrowDown', bubbles: true, cancelable: true };
  expect(canvas.dispatchEvent(new KeyboardEvent('keydown', arrow)), 'the page scrolls').toBe(false);
  await expect
    .poll(() => inWorker((_, { heard }) => heard), PATIENT)
    .toEqual(['50,80', 'ArrowDown']);

  const pad = { id: 'pad', mapping: 'standard', buttons: [], axes: [-1] };
  if (navigator.getGamepads) vi.spyOn(navigator, 'getGamepads').mockReturnValue([pad]);
  onTestFinished(() => vi.restoreAllMocks());
  const stick = ({ Controller }, { director }) =>
    Controller.getAllController(director)[0]?.getKeyStatus(Controller.Key.JOYSTICK_LEFT_X).value;
  await expect.poll(() => inWorker(stick), PATIENT).toBe(-1);

  // What was recorded there plays back here.
  const recording = await inWorker((_, { recorder }) => recorder.stop());
  const director = new Director({ designSize: { width: 200, height: 100 } });
  onTestFinished(() => director.destroy());
  const [scene, taps] = [new Scene(), []];
  scene.on('tap', ({ location }) => taps.push(Math.round(location.x)));
  director.runWithScene(scene);
  await new Playback(director, recording).run();
  expect(taps).toEqual([50]);

  // Addresses are relative to the page, which is not in the worker's folder.
  const relative = [flagUrl, fontUrl].map((url) => url.slice(1));
  expect(await inWorker(drawTextAndPicture, relative)).toEqual(DRAWN);

  const started = vi.spyOn(AudioBufferSourceNode.prototype, 'start');
  const isLocked = ({ AudioEngine }, { director }) => AudioEngine.of(director).isLocked();
  const isLockedAfterClick = () => commands.click(50, 20).then(() => inWorker(isLocked));
  await expect.poll(isLockedAfterClick, PATIENT).toBe(false);
  const ended = await inWorker(async ({ assets, AudioEngine }, { director }, url) => {
    await assets.load(url);
    const audio = AudioEngine.of(director);
    const id = audio.playEffect(url, false, 2);
    return new Promise((resolve) => audio.setFinishCallback(id, (_, name) => resolve(name)));
  }, toneUrl);
  const played = started.mock.contexts.map((node) => [
    node.playbackRate.value,
    node.buffer.duration,
  ]);
  expect([ended, played]).toEqual([toneUrl, [[2, expect.closeTo(0.5, 1)]]]);

  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  await expect.poll(() => saved.getIntegerForKey('best'), PATIENT).toBe(8);

  await inWorker((_, { director }) => director.destroy());
  await expect.poll(() => canvas.getAttributeNames(), PATIENT).not.toContain('data-copra');
});

test("an OffscreenCanvas needs no adapter, and adapters stand in for every service of the web's", async () => {
  const { inWorker } = startWorker();
  const pixel = await inWorker(({ Director, LayerColor, Scene, WebGLView }) => {
    const director = new Director({ view: new WebGLView(new OffscreenCanvas(30, 20)) });
    const scene = new Scene();
    scene.addChild(new LayerColor({ r: 0, g: 200, b: 0 }));
    director.runWithScene(scene);
    director.mainLoop(0);
    const { width, height, data } = director.captureScreen();
    director.destroy();
    return [width, height, ...data.subarray(0, 4)];
  });
  expect(pixel).toEqual([30, 20, 0, 200, 0, 255]);

  await inWorker((copra, kept) => {
    const { OffscreenCanvas, createImageBitmap, fetch, FontFace, fonts } = self;
    for (const name of [
      'OffscreenCanvas',
      'createImageBitmap',
      'fetch',
      'FontFace',
      'requestAnimationFrame',
    ])
      self[name] = undefined;
    const stored = (kept.stored = new Map());
    copra.setPlatformAdapter({
      readFile: async (path) =>
        new Uint8Array(await (await fetch(path.replace('pack', ''))).arrayBuffer()),
      decodeImage: (bytes) => createImageBitmap(new Blob([bytes])),
      async loadFont(bytes) {
        fonts.add(await new FontFace('platform', bytes).load());
        return 'platform';
      },
      createCanvas: (width, height) => new OffscreenCanvas(width, height),
      storage: {
        getItem: (key) => stored.get(key) ?? null,
        setItem: (key, value) => stored.set(key, value),
        removeItem: (key) => stored.delete(key),
      },
    });
    const adapter = {
      attach: (client) => (kept.client = client),
      getSize: () => ({ width: 100, height: 50, pixelRatio: 2 }),
      requestFrame(callback) {
        kept.frame = callback;
        return () => (kept.frame = null);
      },
    };
    const view = new copra.WebGLView(new OffscreenCanvas(1, 1), { adapter });
    kept.director = new copra.Director({ designSize: { width: 200, height: 100 }, view });
    kept.director.runWithScene((kept.scene = new copra.Scene()));
  });
  expect(await inWorker(drawTextAndPicture, [`pack${flagUrl}`, `pack${fontUrl}`])).toEqual(DRAWN);

  const result = await inWorker(({ Button, UserDefault }, kept) => {
    const { director, scene, client, stored } = kept;
    const button = new Button();
    button.setTitleText('Save');
    button.setPosition(50, 80);
    button.addClickEventListener(() => new UserDefault('game').setBoolForKey('saved', true));
    scene.addChild(button);
    kept.frame(1000);
    for (const phase of ['began', 'ended'])
      client.send({ type: 'touch', phase, id: 0, x: 25, y: 10 });
    kept.frame(1020);
    const dt = director.getDeltaTime();
    director.destroy();
    return [dt, [...stored], kept.frame];
  });
  expect(result).toEqual([0.02, [['game:saved', 'true']], null]);
});

test('each half of the connection says when it is in the wrong place', async () => {
  await expect(connectToPage()).rejects.toThrow(/no worker/);
  expect(() => connectWorker(document.body)).toThrow(/expected a canvas/);
});
