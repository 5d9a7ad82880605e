import { Menu, MenuItemFont, MenuItemImage, MenuItemToggle, Node } from 'copra';
import { expect, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { uiGame } from './game.js';

const tile = (width, height) => new MenuItemImage(solidTexture(undefined, width, height));
const placesOf = (menu) => menu.getChildren().map(({ x, y }) => [x, y]);

function menuGame() {
  const game = uiGame();
  const log = [];
  const items = ['Play', 'Help', 'Quit'].map(
    (name) => new MenuItemFont(name, () => log.push(name)),
  );
  const menu = Menu.create(...items, null);
  menu.alignItemsVertically();
  game.scene.addChild(menu);
  return { ...game, log, items, menu };
}

test('items are aligned around the middle of the screen', () => {
  uiGame();
  const menu = new Menu(tile(40, 20), tile(60, 40), tile(20, 10));
  expect(menu.getPosition()).toEqual({ x: 480, y: 320 });
  menu.alignItemsVerticallyWithPadding(10);
  expect(placesOf(menu)).toEqual([
    [0, 35],
    [0, -5],
    [0, -40],
  ]);
  menu.alignItemsHorizontally();
  expect(placesOf(menu)).toEqual([
    [-45, 0],
    [10, 0],
    [55, 0],
  ]);
  menu.alignItemsInColumns(1, 2);
  expect(placesOf(menu).map(([x, y]) => [Math.round(x), y])).toEqual([
    [0, 22.5],
    [-160, -12.5],
    [160, -12.5],
  ]);
  menu.alignItemsInRows(2, 1);
  expect(placesOf(menu)).toEqual([
    [-15, 25],
    [-15, -15],
    [35, 0],
  ]);
});

test('the item on which a finger lifts is the one chosen', () => {
  const { player, items, log } = menuGame();
  player.press(items[0]);
  player.moveTo(items[2]);
  expect(items.map((item) => item.isSelected())).toEqual([false, false, true]);
  player.release();
  player.tap(items[1]);
  player.drag(items[1], { x: 5, y: 5 });
  expect(log).toEqual(['Quit', 'Help']);
  expect(items.some((item) => item.isSelected())).toBe(false);
});

test('a disabled item or menu is not chosen', () => {
  const { player, items, log, menu, key } = menuGame();
  items[1].setEnabled(false);
  player.drag(items[0], items[1]);
  key('ArrowDown', 'ArrowDown', 'Enter');
  menu.setEnabled(false);
  player.tap(items[0]);
  expect(log).toEqual(['Quit']);
});

test('a toggle steps through its items, whose own callbacks stay silent', () => {
  const { scene, player, key } = uiGame();
  const log = [];
  const items = ['On', 'Off'].map((name) => new MenuItemFont(name, () => log.push('own')));
  const toggle = MenuItemToggle.createWithCallback(
    () => log.push(toggle.getAccessibleName()),
    items,
  );
  scene.addChild(new Menu(toggle));
  player.tap(toggle);
  key('Tab', 'Tab', 'Space');
  expect(log).toEqual(['Off', 'On']);
});

test('an image item shows its selected picture while it is pressed', () => {
  const { scene, player, drawn } = uiGame();
  const [normal, selected] = [solidTexture(), solidTexture()];
  let calls = 0;
  const item = new MenuItemImage(normal, selected, () => calls++);
  scene.addChild(new Menu(item));
  player.press(item);
  expect(drawn().map(({ texture }) => texture === selected)).toEqual([true]);
  player.release();
  expect([calls, ...drawn().map(({ texture }) => texture === normal)]).toEqual([1, true]);
});

test('misuse is named', () => {
  expect(() => new Menu().addChild(new Node())).toThrow('a Menu holds only menu items, not Node');
  expect(() => new Menu(tile(1, 1)).alignItemsInColumns(2)).toThrow('add up to the 1 items');
  expect(() => new MenuItemToggle(tile(1, 1)).setSelectedIndex(1)).toThrow('no item 1 among 1');
});
