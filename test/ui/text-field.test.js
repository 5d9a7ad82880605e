import { Label, Playback, Recorder, TextField } from 'copra';
import { expect, test } from 'vitest';
import { uiGame } from './game.js';

function form() {
  const game = uiGame();
  const field = game.add(new TextField('Name'));
  const log = [];
  field.addEventListener((_, type) => log.push(type));
  // A bar marks the caret.
  const type = (marked, composing = false) => {
    const [text, caret] = [marked.replace('|', ''), marked.split('|')[0].length];
    game.fromPage({ act: 'text', id: 1, text, caret, composing });
    return field.getString();
  };
  const shown = () =>
    game
      .drawn()
      .find(({ node }) => node instanceof Label)
      .node.getString();
  return { ...game, field, log, type, shown };
}

test('a tap starts typing, and a tap elsewhere, Enter or Escape ends it', () => {
  const { player, key, field, log } = form();
  player.tap(field);
  field.insertText('ab');
  field.deleteBackward();
  player.tap({ x: 5, y: 5 });
  expect([field.getString(), ...log.splice(0)]).toEqual([
    'a',
    'attach',
    'insert',
    'delete',
    'detach',
  ]);
  key('Tab', 'Enter', 'Escape');
  expect(log).toEqual(['attach', 'return', 'detach']);
});

test('it shows its placeholder, its text, or a dot for each letter of a password', () => {
  const { field, shown } = form();
  expect(shown()).toBe('Name');
  field.setString('<b>\r\n👩‍🚀');
  expect(shown()).toBe('<b> 👩‍🚀');
  field.setPasswordEnabled(true);
  expect(shown()).toBe('•••••');
});

test('the limit counts letters, and cuts what was pasted rather than what was there', () => {
  const { field, type } = form();
  field.setMaxLength(4);
  expect(type('👩‍🚀z')).toBe('👩‍🚀z');
  expect(type('👩‍🚀12345|z')).toBe('👩‍🚀12z');
  expect(type('x|👩‍🚀12z')).toBe('👩‍🚀12z');
});

test('a composition may pass the limit until it ends, or the field is left', () => {
  const { field, type } = form();
  field.setMaxLength(2);
  field.attachWithIME();
  expect(type('ni hao', true)).toBe('ni hao');
  expect(type('你好')).toBe('你好');
  type('你好ma', true);
  field.didNotSelectSelf();
  expect(field.getString()).toBe('你好');
});

test('a huge paste is cut to 10,000 letters', () => {
  expect(form().type('x'.repeat(5_000_000))).toHaveLength(10_000);
});

test('letters are counted alike however long the text', () => {
  const field = new TextField();
  for (let lead = 0; lead < 12; lead++) {
    field.setString('a'.repeat(lead) + '👩‍🚀🇯🇵e\u0301'.repeat(100));
    expect(field.getStringLength()).toBe(lead + 300);
  }
});

test('a disabled field takes no text, and input for a widget that has gone is dropped', () => {
  const { field, type } = form();
  field.setEnabled(false);
  expect(type('no')).toBe('');
  field.setEnabled(true);
  field.removeFromParent();
  expect(type('no')).toBe('');
});

test('misuse is named', () => {
  const field = new TextField();
  expect(() => field.setString(null)).toThrow('setString: expected a string for TextField');
  expect(() => field.setMaxLength(0)).toThrow('setMaxLength: expected 1 to 10000 letters');
  expect(() => field.setInputMode('digits')).toThrow('setInputMode: expected one of text');
});

test('a recording holds a dot for each letter of a password, even one that is shown', async () => {
  const { director, field, type, player } = form();
  const recorder = new Recorder(director);
  type('ada|');
  field.setPasswordEnabled(true);
  player.tap(field);
  player.keyDown('KeyQ');
  type('hunter😀|');
  field.setPasswordEnabled(false);
  expect(type('hunter😀2|')).toBe('hunter😀2');
  field.didNotSelectSelf();
  field.removeFromParent();
  player.keyUp('KeyQ');
  type('hunter😀23|');
  const recording = JSON.stringify(recorder.stop());
  expect(recording).toContain('ada');
  expect(recording).not.toMatch(/hunter|"hu"|😀|KeyQ/);

  const again = form();
  await new Playback(again.director, recording).run();
  expect(again.field.getString()).toBe('•'.repeat(9));
  expect(again.director.input.isKeyDown('Unidentified')).toBe(false);
});
