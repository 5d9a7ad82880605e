import { expect, test } from 'vitest';
import { bundleOf } from '../support/bundles.js';

test('a game bundles only the widgets that it names', async () => {
  const marks = /system-ui, sans-serif|safe-area-inset-top|autoscrollEnded|setMaxPercent\(/g;
  const found = async (names) => new Set((await bundleOf(names)).match(marks)).size;
  expect(await found('Director, WebGLView, Label, DrawNode')).toBe(0);
  // A loading scene has a button, to try again with.
  expect(await found('Button, LoadingScene')).toBe(2);
  const lists = await bundleOf('Slider, ListView');
  expect(new Set(lists.match(marks)).size).toBe(4);
  expect(lists).not.toMatch(/bad markup|GridBox|Missing end tag/);
});
