import { ControlPanel } from 'copra/inspector';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { browserGame } from '../support/browser.js';

/** A game that fills the window, with a panel. */
function tuned() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; left: 0; top: 0; width: 200px; height: 100%';
  onTestFinished(() => canvas.remove());
  const game = browserGame({ canvas });
  const panel = new ControlPanel(game.director);
  const root = document.querySelector('copra-controls').shadowRoot;
  async function hears(code) {
    await userEvent.keyboard(`[${code}>]`);
    game.step();
    const isHeard = game.director.input.isKeyDown(code);
    await userEvent.keyboard(`[/${code}]`);
    game.step();
    return isHeard;
  }
  return { ...game, panel, root, hears };
}

test('the game hears its keys after each control is clicked, and the control does not', async () => {
  const { panel, hears } = tuned();
  const log = [];
  panel.button('Fire', () => log.push('fire'));
  panel.toggle('Rain', false, (on) => log.push(on));
  panel.slider('Wind', 0, 2, 0, (wind) => log.push(wind), 1);
  panel.choice('Sky', ['day', 'night'], (sky) => log.push(sky));
  for (const control of [
    page.getByText('Fire'),
    page.getByText('Rain'),
    page.getByRole('slider'),
  ]) {
    await control.click();
    expect([await hears('Space'), await hears('ArrowRight')]).toEqual([true, true]);
  }
  // As when the list was opened, and closed with no choice.
  const list = page.getByRole('combobox').element();
  list.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  list.focus();
  expect(await hears('ArrowDown')).toBe(true);
  expect(log).toEqual(['fire', true, 1]);
});

test('a control that is reached by Tab keeps the keys', async () => {
  const { panel, hears, canvas } = tuned();
  const winds = [];
  panel.slider('Wind', 0, 100, 50, (wind) => winds.push(wind));
  canvas.focus();
  await userEvent.tab();
  expect([await hears('ArrowRight'), await hears('ArrowRight')]).toEqual([false, false]);
  expect(winds).toEqual([51, 52]);
});

test('a control that is given a function follows it, and its text stays text', () => {
  const { panel, root, scene, step } = tuned();
  panel.slider('<b>x</b>', 0, 100, () => scene.x, scene.setPositionX);
  panel.toggle('Visible', () => scene.visible, scene.setVisible);
  panel.text(() => scene.getName());
  Object.assign(scene, { x: 42, visible: false }).setName('<img src=x>');
  step();
  const [slider, toggle] = root.querySelectorAll('input');
  expect([slider.value, toggle.checked]).toEqual(['42', false]);
  expect(root.textContent).toBe('<b>x</b>42Visible<img src=x>');
});

test('the canvas ends above the panel, until the director is destroyed', async () => {
  const { director, panel, root, canvas } = tuned();
  panel.button('Fire', () => {});
  const top = () => root.querySelector('section').getBoundingClientRect().top;
  await vi.waitFor(() => expect(canvas.offsetHeight).toBeCloseTo(top(), 0));
  expect(top()).toBeLessThan(innerHeight - 30);
  director.destroy();
  expect([document.querySelector('copra-controls'), canvas.offsetHeight]).toEqual([
    null,
    innerHeight,
  ]);
  expect(() => new ControlPanel(director)).toThrow(/ControlPanel: .*destroyed/);
});
