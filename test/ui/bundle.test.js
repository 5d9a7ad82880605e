import { expect, test } from 'vitest';
import { bundleOf } from '../support/bundles.js';

test('a game bundles only the widgets that it names', async () => {
  const marks = /system-ui, sans-serif|safe-area-inset-top|autoscrollEnded|setMaxPercent\(/g;
  const found = async (names) => new Set((await bundleOf(names)).match(marks)).size;
  expect(await found('Director, WebGLView, Label, DrawNode, LoadingScene')).toBe(0);
  expect(await found('Button')).toBe(2);
  const lists = await bundleOf('Slider, ListView');
  expect(new Set(lists.match(marks)).size).toBe(4);
  expect(lists).not.toMatch(/bad markup|GridBox|Missing end tag/);
});
