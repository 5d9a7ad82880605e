import { expect, test } from 'vitest';
import { bundleOf } from '../support/bundles.js';

test('replay and the table of keys are bundled only by a game that names them', async () => {
  const marks = /copra-recording|The recording is damaged|NumpadEnter/g;
  expect((await bundleOf('Director, WebGLView, Sprite')).match(marks)).toBeNull();
  expect(new Set((await bundleOf('Playback, KeyCode')).match(marks)).size).toBe(3);
});
