import { Button, CheckBox, ListView, TextField } from 'copra';
import { expect, test } from 'vitest';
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
