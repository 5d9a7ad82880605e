import { expect, test } from 'vitest';
import { bundleOf } from '../support/bundles.js';

test('a game bundles only the widgets that it names', async () => {
  const marks = /system-ui, sans-serif|safe-area-inset-top|autoscrollEnded|setMaxPercent\(/g;
  const found = async (names) => new Set((await bundleOf(names)).match(marks)).size;
  expect(await found('Director, WebGLView, Label, DrawNode, LoadingScene')).toBe(0);
  expect(await found('Button')).toBe(2);
  expect(await found('Slider, ListView')).toBe(4);
});
