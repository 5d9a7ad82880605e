import { Button, CheckBox, HBox, ListView, TextField } from 'copra';
import { expect, test, vi } from 'vitest';
import { browserGame } from '../support/browser.js';

function pageGame() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 200px; height: 200px';
  const game = browserGame({ canvas, width: 200, height: 200 });
  game.director.on('destroy', () => canvas.remove());
  const named = (name) => document.querySelector(`[data-copra-ui] [aria-label="${name}"]`);
  /** CSS pixels from the canvas's top down to the element's. */
  const topOf = (name) =>
    named(name).getBoundingClientRect().top - canvas.getBoundingClientRect().top;
  return { ...game, named, topOf };
}

test('every row of a long list is in the page, and only those in view lie over the canvas', () => {
  const { scene, step, named, topOf } = pageGame();
  const list = new ListView({ width: 200, height: 200 });
  scene.addChild(list);
  for (let i = 0; i < 50; i++) {
    list.pushBackCustomItem(Button.createWithTitle(`Row ${i}`));
    list.getItem(i).setContentSize(200, 50);
  }
  step();
  expect(['Row 0', 'Row 3', 'Row 49'].map(topOf)).toEqual([0, 150, -50]);
  list.jumpToBottom();
  list.getItem(20).setEnabled(false);
  step({ frames: 15 });
  expect(['Row 0', 'Row 3', 'Row 49'].map(topOf)).toEqual([-50, -50, 150]);
  expect(named('Row 20').ariaDisabled).toBe('true');
});

function longList(scene, count) {
  const list = new ListView({ width: 200, height: 200 });
  scene.addChild(list);
  for (let i = 0; i < count; i++) list.pushBackCustomItem(Button.createWithTitle(`Row ${i}`));
  const inPage = () =>
    [...document.querySelectorAll('[data-copra-ui] [role=button]')].map((row) => row.ariaLabel);
  return { list, inPage, titles: () => list.getItems().map((row) => row.getTitleText()) };
}

test('a crowd of widgets reaches the page over several frames, in order, the focused one first', () => {
  const { scene, step, named } = pageGame();
  const { list, inPage, titles } = longList(scene, 300);
  list.getItem(250).requestFocus();
  step();
  expect(named('Row 250')).not.toBeNull();
  expect(inPage().length).toBeLessThan(100);
  step({ frames: 5 });
  expect(inPage()).toEqual(titles());
  list.removeItem(0);
  list.insertCustomItem(Button.createWithTitle('New'), 200);
  step({ frames: 25 });
  expect(inPage()).toEqual(titles());
});

test('a focus that moves in every frame keeps no widget out of the page', () => {
  const { scene, step } = pageGame();
  const { list, inPage, titles } = longList(scene, 300);
  for (let i = 0; i < 6; i++) {
    list.getItem(i).requestFocus();
    step();
  }
  expect(inPage()).toEqual(titles());
});

test('a running layout is a button for as long as it has a click listener', () => {
  const { scene, step, named } = pageGame();
  const card = new HBox({ width: 50, height: 50 });
  card.setAccessibleName('Card');
  scene.addChild(card);
  const roleWith = (listener) => {
    card.addClickEventListener(listener);
    step({ frames: 15 });
    return named('Card')?.role;
  };
  expect([null, () => {}, null].map(roleWith)).toEqual([undefined, 'button', undefined]);
});

test('the focused widget is followed in the very next frame', () => {
  const { scene, step, named, topOf } = pageGame();
  const [field, box] = [new TextField('Name'), CheckBox.createWithTitle('Music')];
  for (const widget of [field, box]) scene.addChild(widget);
  field.setContentSize(200, 50);
  field.requestFocus();
  step();
  field.setPosition(100, 100);
  field.setString('Ada');
  step();
  expect([topOf('Name'), named('Name').value]).toEqual([75, 'Ada']);
  box.requestFocus();
  step();
  box.setSelected(true);
  step();
  expect(named('Music').ariaChecked).toBe('true');
});

test('the input of a text field has a font whose name needs quoting', () => {
  const { scene, step, named } = pageGame();
  scene.addChild(new TextField('Name', 'Press Start 2P, serif', 20));
  step();
  const { fontFamily, fontSize } = getComputedStyle(named('Name'));
  expect([fontFamily, fontSize]).toEqual(['"Press Start 2P", serif', '20px']);
});

test('rows that are out of sight are left alone, until they change or come into it', () => {
  const { scene, step, named, topOf } = pageGame();
  const { list } = longList(scene, 300);
  step({ frames: 30 });
  const row = list.getItem(200);
  const described = vi.spyOn(row, 'getName');
  row.setTitleText('');
  step({ frames: 30 });
  described.mockClear();
  step({ frames: 120 });
  expect(described).not.toHaveBeenCalled();
  row.setTitleText('Renamed');
  step({ frames: 15 });
  expect(topOf('Renamed')).toBe(-56);
  list.setPositionY(200 * 56);
  step({ frames: 30 });
  expect([topOf('Renamed'), named('Row 299').tabIndex]).toEqual([0, -1]);
});

test('of thousands of widgets, those in view and the focused one are in the page', () => {
  const { scene, step } = pageGame();
  const { list, inPage } = longList(scene, 2000);
  list.getItem(0).requestFocus();
  step();
  list.jumpToBottom();
  step({ frames: 60 });
  expect(inPage()).toEqual(expect.arrayContaining(['Row 0', 'Row 1996', 'Row 1999']));
  expect(inPage().length).toBeLessThan(30);
});

test('a widget is in the page only while it is accessible', () => {
  const { scene, step, named } = pageGame();
  const banner = Button.createWithTitle('Banner');
  banner.setAccessible(false);
  scene.addChild(banner);
  const isInPageWhen = (accessible) => {
    banner.setAccessible(accessible);
    step({ frames: 15 });
    return named('Banner') !== null;
  };
  expect([false, true, false].map(isInPageWhen)).toEqual([false, true, false]);
});
