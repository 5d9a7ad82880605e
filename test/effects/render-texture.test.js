import { Node, RenderTexture } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';
import { box, nest, RED } from './scenery.js';

test('a render texture that the game keeps does not keep what was painted into it', async () => {
  const { step } = headlessGame();
  const canvas = new RenderTexture(9, 9);
  const collected = await isCollected(() => {
    const crowd = nest(new Node(), ...Array.from({ length: 99 }, () => box(RED)));
    const lone = nest(new Node(), box(RED), crowd);
    for (let i = 0; i < 3; i++) canvas.paint(lone);
    step({ frames: 2 });
    return lone;
  });
  expect([collected, canvas.getTexture().width]).toEqual([true, 9]);
});
