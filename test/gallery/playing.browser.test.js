import { readDrawList, SimulatedPlayer } from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { art } from '../support/art.js';
import { startExample } from './start.js';

const treeOf = (node) => [node, ...node.getChildren().flatMap(treeOf)];

async function play(name) {
  const example = await startExample(name, { width: 150, height: 220 });
  onTestFinished(example.stop);
  const { director } = example;
  const nodes = () => treeOf(director.getRunningScene());
  const find = (wanted) =>
    nodes().findLast((node) => node.getName() === wanted || node.getAccessibleName?.() === wanted);
  const texts = () =>
    [...new Set(readDrawList(director).map(({ node }) => node))].flatMap(
      (node) => node?.getString?.() ?? [],
    );
  const panel = document.querySelector('copra-controls')?.shadowRoot;
  const control = (label) =>
    [...panel.querySelectorAll('label')].find((row) => row.firstChild.textContent === label)
      .control;
  function set(label, value) {
    const input = Object.assign(control(label), { value });
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type));
    director.mainLoop(0);
  }
  director.mainLoop(0);
  return {
    ...example,
    player: new SimulatedPlayer(director),
    nodes,
    find,
    texts,
    panel,
    control,
    set,
  };
}

test.for(['keys', 'touch'])(
  "by %s, the platformer's hero jumps up through a ledge, lands on it and takes its coins",
  async (way) => {
    const { find, player, step } = await play('physics/platformer');
    function hold(code, button, seconds) {
      if (way === 'keys') player.keyDown(code);
      else player.press(find(button));
      step(seconds, 1 / 20);
      if (way === 'keys') player.keyUp(code);
      else player.release();
    }
    step(1);
    hold('ArrowRight', 'Right', 1);
    hold('Space', 'Jump', 0.1);
    step(1.5);
    expect(find('hero').y).toBeCloseTo(192 + 19, 0);
    hold('ArrowRight', 'Right', 0.15);
    expect(find('score').getString()).toBe('Coins: 2');
  },
);

test('a tile that is tapped twice in a row changes twice, and ends in its place', async () => {
  const { find, player, step } = await play('tilemap/orientations');
  const land = treeOf(find('orthogonal').getParent()).find((node) => node.getTileGIDAt);
  const cell = { x: 6, y: 4 };
  const gid = land.getTileGIDAt(cell);
  for (const seconds of [0.1, 0.5]) {
    player.tap(land.convertToWorldSpace(land.getCenterAt(cell)));
    step(seconds, 0.1);
  }
  expect(land.getTileGIDAt(cell)).toBe(((gid + 1) % 5) + 1);
  expect(land.getTileAt(cell).getPosition()).toEqual(land.getPositionAt(cell));
});

test("the playground's sliders follow each other, and its dots stay round and in front", async () => {
  const { director, control, set } = await play('core/playground');
  set('Scale', 1.5);
  set('Rotation', 40);
  expect(['ScaleY', 'RotationSkewY'].map((name) => control(name).value)).toEqual(['1.5', '40']);
  set('ScaleX', 0.2);
  set('GlobalZOrder', 20);
  const dot = readDrawList(director).at(-1).node;
  const [middle, right, top] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => dot.convertToWorldSpace({ x, y }));
  expect([middle.distance(right), middle.distance(top)]).toEqual([
    expect.closeTo(1),
    expect.closeTo(1),
  ]);
  set('Node', 'Child');
  expect(control('ScaleX').value).toBe('1');
});

test("the list's tick stays with its item when the rows are used again", async () => {
  const { find, nodes, player, set } = await play('ui/list');
  const boxes = () => nodes().filter((node) => node.isSelected && node.isRunning());
  const ticked = () => boxes().flatMap((box) => (box.isSelected() ? box.getAccessibleName() : []));
  for (const name of ['Level 2', 'Level 3']) player.tap(find(name));
  set('Jump to', 50_000);
  // The list keeps the row that has the focus.
  expect([ticked(), find('Level 50000').isSelected()]).toEqual([['Level 3'], false]);
  set('Jump to', 1);
  expect(new Set(ticked())).toEqual(new Set(['Level 2', 'Level 3']));
});

test('Escape closes the dialog, and changes nothing', async () => {
  const { find, player } = await play('ui/widgets');
  player.tap(find('Shake the screen'));
  player.tap(find('Reset'));
  expect(find('Cancel')).toBeDefined();
  player.keyDown('Escape');
  expect([find('Cancel'), find('Shake the screen').isSelected()]).toEqual([undefined, false]);
});

test('the shooter pauses when its window loses the focus', async () => {
  const { find, player, step } = await play('game/nightjar');
  step(0.75, 0.25);
  player.tap(find('Play'));
  step(1, 0.25);
  expect(find('Paused')).toBeUndefined();
  dispatchEvent(new Event('blur'));
  step(0.1, 0.1);
  expect(find('Paused')).toBeDefined();
});

async function viewer() {
  const example = await play('assets/viewer');
  const { director, control, panel } = example;
  /** Drops files and folders. @returns What is then shown. */
  async function drop(...given) {
    const items = given.map((each) => ({
      webkitGetAsEntry: () => (each instanceof File ? null : each),
      getAsFile: () => each,
    }));
    await document.ondrop({ preventDefault() {}, dataTransfer: { items } });
    director.mainLoop(0);
    return control('Show').value;
  }
  return { ...example, drop, errors: () => panel.querySelector('p').textContent };
}

const fileOf = async (path) =>
  new File([await (await fetch(art(path))).blob()], path.split('/').pop());

test('the viewer says what a text, a JSON file, a tileset or unknown bytes are', async () => {
  const { drop, texts } = await viewer();
  for (const [name, content, expected] of [
    ['notes.txt', 'Buy <b>milk</b>', /Buy <b>milk/],
    ['scores.json', '{"best": 12}', /"best": 12/],
    ['walls.tsx', '<tileset name="walls"/>', /is a tileset/],
    ['save.bin', new Uint8Array(9), /9 bytes/],
  ]) {
    const file = new File([content], name);
    expect(await drop(file)).toBe(`file: ${file.name}`);
    expect(texts().join()).toMatch(expected);
  }
});

test('the viewer shows every error, and keeps an atlas until its picture comes', async () => {
  const { drop, errors, step, texts } = await viewer();
  await drop(await fileOf('core/sprites.plist'), new File(['{'], 'broken.json'));
  expect(errors().split('\n').toSorted()).toEqual([
    expect.stringContaining('broken.json'),
    expect.stringContaining('sprites.png'),
  ]);
  expect(await drop(await fileOf('core/sprites.png'))).toBe('atlas: sprites.plist');
  expect(errors()).not.toMatch(/sprites/);
  expect(texts()).toContain('heart.png');
  await page.getByText('Clear').click();
  step(0.1, 0.1);
  expect([errors(), texts()]).toEqual(['', []]);
});

test('the viewer takes a dropped folder, and zooms', async () => {
  const { drop, nodes, set } = await viewer();
  const files = await Promise.all(
    ['hexagonal.tmx', 'hexagons.png'].map((name) => fileOf(`tilemap/${name}`)),
  );
  const batches = files.map((file) => [
    { name: file.name, fullPath: `/maps/${file.name}`, isFile: true, file: (give) => give(file) },
  ]);
  const reader = { readEntries: (give) => give(batches.pop() ?? []) };
  const folder = { name: 'maps', isDirectory: true, createReader: () => reader };
  expect(await drop(folder)).toBe('tile map: maps/hexagonal.tmx');
  set('Zoom %', 300);
  expect(
    nodes()
      .find((node) => node.getLayer)
      .getParent()
      .getScale(),
  ).toBe(3);
});
