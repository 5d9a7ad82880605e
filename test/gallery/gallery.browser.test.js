// Every example is run for a second and compared with its thumbnail. To write thumbnails:
//   VITE_WRITE_THUMBNAILS=1 npx vitest run test/gallery -t <area or example>
import pixelmatch from 'pixelmatch';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { exampleNames, startExample } from '../../examples/gallery/example.ts';
import { countDifferences, loseAndRestoreContext, readPicture } from '../support/browser.js';
import { useOurFontOnly } from './font.js';

// Small and compared loosely, so that another GPU's rounding does not count as a change.
const [WIDTH, HEIGHT] = [120, 80];
const ALLOWED_SHARE = 0.02;

beforeAll(useOurFontOnly);

async function shrink(image) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  context.drawImage(
    await createImageBitmap(image, {
      resizeWidth: WIDTH,
      resizeHeight: HEIGHT,
      resizeQuality: 'high',
    }),
    0,
    0,
  );
  return {
    png: canvas.toDataURL().split(',')[1],
    data: context.getImageData(0, 0, WIDTH, HEIGHT).data,
  };
}

function countChanged(first, second) {
  return pixelmatch(first, second, undefined, WIDTH, HEIGHT, { threshold: 0.12, includeAA: true });
}

test.for(exampleNames)('%s looks as it did, and again after a lost context', async (name) => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 320 });
  const options = { seed: 1, preserveDrawingBuffer: true };
  const { director, ready } = startExample(name, canvas, document.createElement('div'), options);
  onTestFinished(() => director.destroy());
  director.stopAnimation();
  const empty = await shrink(canvas);
  await ready;
  director.stopAnimation();
  for (let frame = 0; frame < 15; frame++) director.mainLoop(1 / 15);

  const path = `test/gallery/thumbnails/${name.replace('/', '.')}.png`;
  const actual = await shrink(canvas);
  if (import.meta.env.VITE_WRITE_THUMBNAILS) await commands.writeFile(path, actual.png, 'base64');
  const stored = await fetch(`data:image/png;base64,${await commands.readFile(path, 'base64')}`);
  const expected = await shrink(await stored.blob());
  // A sparse picture is held to less, so that drawing nothing always fails.
  const allowed = Math.min(
    WIDTH * HEIGHT * ALLOWED_SHARE,
    countChanged(expected.data, empty.data) / 2,
  );
  expect(countChanged(actual.data, expected.data)).toBeLessThan(allowed);

  const { gl } = director.getView();
  director.pause();
  // As on a phone. These frames came too fast for a render texture's backup to have arrived by itself.
  for (const phase of ['background', 'foreground']) director.input.send({ type: 'page', phase });
  director.mainLoop(0);
  const before = readPicture(gl);
  await loseAndRestoreContext(director);
  director.mainLoop(0);
  director.mainLoop(0);
  expect(gl.getError()).toBe(0);
  expect(countDifferences(readPicture(gl), before)).toBe(0);
});
