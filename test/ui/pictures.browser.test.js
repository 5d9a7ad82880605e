import { Button, ClippingNode, Color3B, DrawNode, Label, ListView, ScrollView } from 'copra';
import { expect, test } from 'vitest';
import { browserGame, countDifferences, expectColor } from '../support/browser.js';

test('a round clip and a label, both partly scrolled out of a scroll view', () => {
  const { scene, picture } = browserGame();
  const view = new ScrollView({ width: 200, height: 100 });
  view.setInnerContainerSize({ width: 200, height: 300 });
  view.setScrollBarEnabled(false);
  const disc = new DrawNode();
  disc.drawDot({ x: 50, y: 200 }, 40, Color3B.WHITE);
  const content = new DrawNode();
  content.drawSolidRect({ x: 0, y: 0 }, { x: 200, y: 300 }, Color3B.RED);
  const clip = new ClippingNode(disc);
  clip.addChild(content);
  const label = new Label('H', 'sans-serif', 90);
  label.setPosition(150, 200);
  view.addChild(clip);
  view.addChild(label);
  scene.addChild(view);
  view.jumpToPercentVertical(50);

  const { at } = picture();
  expectColor(at(50, 80), [255, 0, 0]);
  expectColor(at(50, 120), [0, 0, 0]);
  expectColor(at(15, 65), [0, 0, 0]);
  const hasInk = (y) => Array.from({ length: 100 }, (_, x) => at(100 + x, y)[1]).includes(255);
  expect([hasInk(90), hasInk(110)]).toEqual([true, false]);
});

test('the end of a list of a million rows looks exactly like the end of a short one', () => {
  const [short, long] = [10, 1_000_000].map((count) => {
    const { scene, picture } = browserGame();
    const list = new ListView({ width: 200, height: 200 });
    list.setScrollBarEnabled(false);
    list.setItemsMargin(3.3);
    const bind = (row, index) => row.setTitleText(`${count - index} from the end`);
    list.setSource({ count, itemLength: 41.1, create: () => new Button(), bind });
    scene.addChild(list);
    list.jumpToBottom();
    return picture();
  });
  expectColor(short.at(100, 3), [56, 104, 232]);
  expect(countDifferences(short, long)).toBe(0);
});

test.for([
  [Color3B.fromHex(0xffe066), Color3B.fromHex(0x46e8e0), [0, 0, 0]],
  [Color3B.fromHex(0x202080), Color3B.fromHex(0x303030), [255, 255, 255]],
])('a focus ring is lined, so that it shows on a button of nearly its own shade', (colors) => {
  const [focus, accent, lining] = colors;
  const { scene, picture } = browserGame();
  const button = new Button();
  button.setTheme({ focus, accent });
  button.setPosition(100, 100);
  scene.addChild(button);
  button.requestFocus();
  const { at } = picture();
  expectColor(at(100, 73), [focus.r, focus.g, focus.b]);
  expectColor(at(100, 75), lining);
  expectColor(at(100, 80), [accent.r, accent.g, accent.b]);
});
