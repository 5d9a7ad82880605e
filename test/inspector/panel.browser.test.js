import {
  BlendFunc,
  Color3B,
  EventListenerKeyboard,
  Label,
  LayerColor,
  Node,
  Scene,
  Sprite,
  Texture2D,
} from 'copra';
import { inspect } from 'copra/inspector';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { browserGame, catchDownloads, expectColor, readPicture } from '../support/browser.js';

/** A game of 200 × 200 points on a canvas twice as large, with a red card and an open inspector. */
function inspected(options) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position:fixed;left:20px;top:20px;width:400px;height:400px;padding:10px';
  onTestFinished(() => canvas.remove());
  const game = browserGame({ canvas });
  const card = new LayerColor(Color3B.RED, 40, 40);
  card.setPosition(20, 140);
  game.scene.addChild(card, 0, 'card');
  game.step();
  const inspector = inspect(game.director, options);
  const panel = document.querySelector('copra-inspector').shadowRoot;
  const overlay = document.querySelector('copra-overlay').shadowRoot;
  const texts = (selector) =>
    [...panel.querySelectorAll(selector)]
      .filter((each) => each.checkVisibility())
      .map((each) => each.textContent);
  const press = (label) =>
    userEvent.click(
      [...panel.querySelectorAll('button')].find((each) => each.textContent === label),
    );
  return { ...game, card, inspector, panel, overlay, texts, press };
}

const frames = async (count) => {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
};

test('a node is picked and edited, and the game hears neither the click nor the keys', async () => {
  const { director, scene, card, inspector, panel, overlay, press, step, view, canvas } =
    inspected();
  const heard = [];
  card.on('press', () => heard.push('press'));
  const keys = Object.assign(new EventListenerKeyboard(), {
    onKeyPressed: () => heard.push('key'),
  });
  director.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, scene);
  const random = director.random.getState();
  await press('Pause');
  await press('Pick');
  await userEvent.click(overlay.querySelector('.overlay'), { position: { x: 80, y: 80 } });
  expect(inspector.getSelected()).toBe(card);
  const { x, y, width } = overlay.querySelector('polygon').getBoundingClientRect();
  expect([x, y, width].map(Math.round)).toEqual([70, 70, 80]);

  await userEvent.keyboard('w');
  await userEvent.fill(panel.querySelector('[aria-label=x]'), '10');
  await userEvent.keyboard('0{Enter}{ArrowUp}');
  expect(card.x).toBe(101);
  expectColor(readPicture(view.gl).at(240 * devicePixelRatio, 320 * devicePixelRatio), [255, 0, 0]);
  await userEvent.fill(panel.querySelector('[aria-label=y]'), 'high');
  await userEvent.keyboard('{Enter}');
  expect([card.y, panel.querySelector('footer').textContent]).toEqual([
    140,
    'The y must be a number, not "high".',
  ]);
  step();
  expect([heard, director.random.getState()]).toEqual([[], random]);

  await userEvent.click(canvas, { position: { x: 250, y: 90 } });
  await userEvent.keyboard('w');
  step();
  expect(heard).toEqual(['press', 'key']);
});

test('typing stays in the panel when the node that is edited leaves', async () => {
  const { director, card, inspector, panel, step, texts } = inspected();
  inspector.select(card);
  await userEvent.click(panel.querySelector('[aria-label=name]'));
  card.removeFromParent();
  await vi.waitFor(() => expect(texts('.details')[0]).toMatch(/Select a node/));
  await userEvent.keyboard('{w>}');
  step();
  expect(director.input.isKeyDown('KeyW')).toBe(false);
  await userEvent.keyboard('{/w}');
});

test('names and text stay text', () => {
  const { scene, inspector, panel, overlay, texts } = inspected();
  const markup = '<img src=x><b>&amp;';
  const label = new Label(markup);
  label.schedule(() => {}, markup);
  scene.addChild(label, 0, markup);
  inspector.select(label);
  expect(texts('[aria-selected=true] .name')).toEqual([markup]);
  expect(texts('.fact span')).toContain(markup);
  expect(panel.querySelector('textarea').value).toBe(markup);
  expect(overlay.querySelector('.label').textContent).toBe(`Label ${markup}`);
  expect([panel.querySelector('img'), overlay.querySelector('img')]).toEqual([null, null]);
});

test('any of 400,000 lines can be reached, with elements only for those in sight', async () => {
  const { scene, inspector, panel, texts } = inspected();
  for (let i = 0; i < 400_000; i++) scene.addChild(new Node(), 0, i);
  inspector.select(scene.getChildByTag(234_567));
  expect(texts('[aria-selected=true] .name')).toEqual(['#234567']);
  panel.querySelector('[role=tree]').focus();
  await userEvent.keyboard('{End}{ArrowUp}');
  expect(texts('[aria-selected=true] .name')).toEqual(['#399998']);
  expect(texts('.line .name').at(-1)).toBe('#399999');
  expect(texts('.line').length).toBeLessThan(30);
});

test('a pause withholds frames unseen, a step runs one, and closing lets the game go on', async () => {
  const { director, inspector, press } = inspected();
  director.startAnimation();
  await press('Pause');
  const paused = director.getTotalFrames();
  director.startAnimation();
  await frames(3);
  await press('Step');
  expect([director.getTotalFrames(), director.isPaused()]).toEqual([paused + 1, false]);
  inspector.close();
  await frames(3);
  expect(director.getTotalFrames()).toBeGreaterThan(paused + 1);
});

test('the tabs show frames, draw calls with their reasons, and texture memory', async () => {
  const { scene, step, press, texts } = inspected();
  const sprite = new Sprite(new Texture2D({ width: 64, height: 32 }, { name: 'art/rock.png' }));
  sprite.setBlendFunc(BlendFunc.MULTIPLY);
  scene.addChild(sprite);
  scene.schedule(() => {
    for (const end = performance.now() + 5; performance.now() < end;);
  });
  step({ frames: 3 });
  await press('Frames');
  const [, , worst, nodes] = texts('.figures b');
  expect([Number(worst) >= 4.9, nodes]).toEqual([true, '3']);
  await press('Draws');
  expect(texts('.lines .reason')).toEqual(['first', 'blend']);
  await press('Textures');
  expect(texts('.lines .line')[0]).toBe('rock.png64 × 328.0 KiB');
});

test('a saved replay loads and ends as the run did', async () => {
  let rolls;
  function startGame(director) {
    const scene = new Scene();
    rolls = [];
    scene.schedule(() => rolls.push(director.random.range(0, 1)));
    director.replaceScene(scene);
  }
  const { director, panel, press, step, texts } = inspected({ startGame });
  const downloads = catchDownloads();
  vi.spyOn(director, 'startAnimation').mockImplementation(() => {});
  await press('Replay');
  await press('Record');
  step({ frames: 5 });
  await press('Save');
  const first = rolls;
  const files = new DataTransfer();
  files.items.add(downloads[0]);
  Object.assign(panel.querySelector('[type=file]'), { files: files.files }).dispatchEvent(
    new Event('change'),
  );
  await vi.waitFor(() => expect(texts('.state')).toEqual(['A recording of 5 frames']), 10_000);
  expect(rolls).not.toBe(first);
  expect([rolls, rolls.length]).toEqual([first, 3]);
});

function startRed(director) {
  const scene = new Scene();
  scene.addChild(new LayerColor(Color3B.RED));
  director.runWithScene(scene);
}

test('Record and Play show the game, also when they are pressed during a pause', async () => {
  const { director, inspector, press, texts } = inspected({ startGame: startRed });
  await press('Replay');
  for (const command of ['Record', 'Play']) {
    inspector.pause();
    const former = director.getRunningScene();
    await press(command);
    await vi.waitFor(() => expect([null, former]).not.toContain(director.getRunningScene()));
    expectColor(director.captureScreen().data, [255, 0, 0]);
  }
  expect(texts('footer')).toEqual([]);
});

test('a replay in a window of another shape keeps its own, between bars', async () => {
  const { director, inspector, press, step, canvas, panel } = inspected({ startGame: startRed });
  vi.spyOn(director, 'startAnimation').mockImplementation(() => {});
  const former = canvas.style.padding;
  await press('Replay');
  await press('Record');
  step({ frames: 600 });
  await press('Stop');
  canvas.style.height = '200px';
  await press('Play');
  await vi.waitFor(() => expect(canvas.width / canvas.height).toBeCloseTo(1, 1));
  expect(canvas.height).toBeLessThan(250 * devicePixelRatio);
  expect(panel.querySelector('.state').textContent).toMatch(/Playing/);
  inspector.close();
  expect([canvas.style.padding, canvas.style.backgroundColor]).toEqual([former, '']);
});

test('a paused game keeps its shape when the window changes', async () => {
  const { inspector, canvas } = inspected();
  inspector.pause();
  canvas.style.height = '200px';
  await vi.waitFor(() => expect(canvas.style.padding).toBe('0px 100px'));
  inspector.resume();
  await vi.waitFor(() => expect(canvas.style.padding).toBe('10px'));
});

test('on a phone the panel lies below the canvas, which gets its room back', async () => {
  await page.viewport(390, 600);
  onTestFinished(() => page.viewport(1000, 700));
  const { inspector, panel, press, canvas } = inspected();
  Object.assign(canvas.style, { top: 0, height: '100%', padding: 0 });
  const gap = () =>
    panel.querySelector('section').getBoundingClientRect().top -
    canvas.getBoundingClientRect().bottom;
  await vi.waitFor(() => expect(Math.abs(gap())).toBeLessThan(1));
  expect(canvas.offsetHeight).toBeGreaterThan(250);
  await press('–');
  await vi.waitFor(() => expect(canvas.offsetHeight).toBeGreaterThan(500));
  inspector.close();
  expect(canvas.offsetHeight).toBe(600);
});

test.for(['open', 'closed', 'destroyed'])(
  'a dropped node is collected once the inspector is %s',
  async (state) => {
    const { director, scene, inspector, step, press, panel } = inspected();
    expect(inspect(director)).toBe(inspector);
    const ref = (() => {
      const [parent, child] = [new Node(), new Node()];
      parent.addChild(child);
      scene.addChild(parent, 0, 'parent');
      inspector.select(child);
      return new WeakRef(parent);
    })();
    await press('Frames');
    if (state === 'closed') await page.getByLabelText('Close the inspector').click();
    scene.removeChildByName('parent');
    step({ frames: 2 });
    if (state === 'destroyed') director.destroy();
    await vi.waitFor(async () => {
      await cdp().send('HeapProfiler.collectGarbage');
      expect(ref.deref() === undefined).toBe(true);
    }, 10_000);
    const left = document.querySelectorAll('copra-inspector, copra-overlay').length;
    expect([left, inspector.isOpen(), panel.host.isConnected]).toEqual(
      state === 'open' ? [2, true, true] : [0, false, false],
    );
    if (state === 'destroyed') expect(() => inspect(director)).toThrow(/destroyed/);
  },
);

test('in a container, the tree opens by mouse and keys, and follows the game', async () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = 'position:fixed;left:500px;top:0;width:400px;height:600px';
  onTestFinished(() => container.remove());
  const { card, inspector, panel, texts } = inspected({ container });
  const { x, width, height } = panel.querySelector('section').getBoundingClientRect();
  expect([x, width, height]).toEqual([500, 400, 600]);
  card.addChild(new Node(), 0, 'pip');
  await vi.waitFor(() => expect(texts('.twist')).toEqual(['▾', '▸']));
  await userEvent.click(panel.querySelectorAll('.twist')[1]);
  expect(texts('.line .name')).toEqual(['', 'card', 'pip']);
  await userEvent.keyboard('{End}{ArrowLeft}{ArrowLeft}');
  expect([inspector.getSelected() === card, texts('.line .name')]).toEqual([true, ['', 'card']]);
});

test('the panel is dragged aside and folded, and Escape gives the canvas back', async () => {
  const { panel, press, texts, canvas } = inspected();
  const section = panel.querySelector('section');
  await press('Pick');
  expect(document.elementFromPoint(40, 40)).not.toBe(canvas);
  await userEvent.keyboard('{Escape}');
  await vi.waitFor(() => expect(document.elementFromPoint(40, 40)).toBe(canvas));
  await press('–');
  expect(texts('nav')).toEqual([]);
  await userEvent.dragAndDrop(panel.querySelector('header b'), canvas);
  const { x, y } = section.querySelector('header b').getBoundingClientRect();
  expect(Math.hypot(x - 215, y - 220)).toBeLessThan(30);
});
