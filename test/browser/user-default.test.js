import { Director, Playback, Recorder, UserDefault } from 'copra';
import { expect, test } from 'vitest';
import { fakeStorage } from '../support/storage.js';

test('values come back on the next visit, and only to the game that stored them', () => {
  const items = fakeStorage();
  const first = new UserDefault('lava');
  expect(first.setIntegerForKey('best', 1200)).toBe(true);
  first.setBoolForKey('muted', false);
  first.setDoubleForKey('volume', 0.1);
  first.setStringForKey('name', '"雪" 12');
  first.setStringForKey('gone', 'soon');
  first.deleteValueForKey('gone');
  expect(items).toEqual({
    'lava:best': '1200',
    'lava:muted': 'false',
    'lava:volume': '0.1',
    'lava:name': '"\\"雪\\" 12"',
  });

  const next = new UserDefault('lava');
  expect(next.getIntegerForKey('best')).toBe(1200);
  expect(next.getBoolForKey('muted', true)).toBe(false);
  expect(next.getFloatForKey('volume')).toBe(0.1);
  expect(next.getStringForKey('name')).toBe('"雪" 12');
  expect(next.getStringForKey('gone', 'none')).toBe('none');
  expect(UserDefault.getInstance().getIntegerForKey('best')).toBe(0);
});

test.for(['', '12x', '{"a":', '"12"', '1.5', '1e999', 'null', '[3]'])(
  'a stored %j gives the fallback for a whole number, and is left as it is',
  (text) => {
    const items = fakeStorage({ 'lava:best': text });
    expect(new UserDefault('lava').getIntegerForKey('best', 7)).toBe(7);
    expect(items['lava:best']).toBe(text);
  },
);

test.for(['isFull', 'isBlocked'])(
  'a storage that %s refuses values, which are remembered instead',
  (fault) => {
    fakeStorage({ 'lava:best': '1' }, { [fault]: true });
    const saved = new UserDefault('lava');
    expect(saved.setIntegerForKey('best', 2)).toBe(false);
    expect(saved.getIntegerForKey('best')).toBe(2);
    saved.deleteValueForKey('best');
    expect(saved.getIntegerForKey('best', 9)).toBe(9);
  },
);

test('without storage, a test sees what the game has saved, until it clears the memory', () => {
  const items = fakeStorage({ 'lava:lives': '3' }, { isFull: true });
  new UserDefault('lava').setIntegerForKey('best', 2);
  expect(new UserDefault('lava').getIntegerForKey('best')).toBe(2);
  expect(new UserDefault('ice').getIntegerForKey('best')).toBe(0);
  UserDefault.clearMemory();
  expect(new UserDefault('lava').getIntegerForKey('best')).toBe(0);
  expect(items).toEqual({ 'lava:lives': '3' });
});

test('a value of the wrong type throws, and the old one stays', () => {
  fakeStorage({ 'lava:best': '5' });
  const saved = new UserDefault('lava');
  expect(() => saved.setIntegerForKey('best', NaN)).toThrow('a whole number for "best", got NaN');
  expect(() => saved.setFloatForKey('best', '6')).toThrow('a finite number for "best", got "6"');
  expect(saved.getIntegerForKey('best')).toBe(5);
});

test("a playback sees the values of the recording, and leaves the watcher's own alone", () => {
  const saved = new UserDefault('lava');
  function visit() {
    saved.setIntegerForKey('visits', saved.getIntegerForKey('visits') + 1);
    return saved.getIntegerForKey('visits');
  }
  fakeStorage({ 'lava:visits': '3' });
  const [first, second] = [new Director(), new Director()];
  const recorder = new Recorder(first);
  expect(visit()).toBe(4);
  const recording = recorder.stop();

  const items = fakeStorage({ 'lava:visits': '90' });
  const playback = new Playback(second, recording);
  expect(visit()).toBe(4);
  playback.stop();
  expect(items).toEqual({ 'lava:visits': '90' });
  for (const director of [first, second]) director.destroy();
});
