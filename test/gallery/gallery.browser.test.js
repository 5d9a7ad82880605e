// Every example is run for a second and compared with its stored picture. To write those:
//   VITE_WRITE_PICTURES=1 npx vitest run test/gallery/gallery -t <area or example>
import { Label, readDrawList } from 'copra';
import pixelmatch from 'pixelmatch';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { countDifferences, loseAndRestoreContext, readPicture } from '../support/browser.js';
import { useOurFontOnly } from './font.js';
import { exampleNames, startExample } from './start.js';

// Small and compared loosely, so that another GPU's rounding does not count as a change.
const [WIDTH, HEIGHT] = [120, 80];
const ALLOWED_SHARE = 0.02;
/** CSS pixels: a small phone's view of an example, and the least size of text in it. */
const PHONE = { width: 390, height: 600 };
const LEAST_TEXT = 11;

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

/** What an example would show if it drew nothing. */
function shrinkWithoutScene(director, canvas) {
  const scene = director.getRunningScene();
  scene.setVisible(false);
  director.captureScreen();
  scene.setVisible(true);
  return shrink(canvas);
}

function countChanged(first, second) {
  return pixelmatch(first, second, undefined, WIDTH, HEIGHT, { threshold: 0.12, includeAA: true });
}

/** The texts that are drawn too small on a phone, each with its size. */
function smallTexts(director) {
  director.input.send({ type: 'resize', ...PHONE, pixelRatio: 3 });
  director.mainLoop(0);
  const labels = new Set(readDrawList(director).map(({ node }) => node));
  return [...labels]
    .filter((node) => node instanceof Label)
    .map((label) => {
      const [foot, head] = [0, label.getFontSize()].map((y) =>
        director.convertToUI(label.convertToWorldSpace({ x: 0, y })),
      );
      return [label.getString(), foot.distance(head)];
    })
    .filter(([, size]) => size < LEAST_TEXT);
}

test.for(exampleNames)(
  '%s looks as it did, also after a lost context, and can be read on a phone',
  async (name) => {
    const { director, canvas, step, stop } = await startExample(name);
    onTestFinished(stop);
    const { gl } = director.getView();
    step(1);

    const path = `test/gallery/pictures/${name.replace('/', '.')}.png`;
    const actual = await shrink(canvas);
    if (import.meta.env.VITE_WRITE_PICTURES) await commands.writeFile(path, actual.png, 'base64');
    const stored = await fetch(`data:image/png;base64,${await commands.readFile(path, 'base64')}`);
    const expected = await shrink(await stored.blob());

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

    // A sparse picture is held to less, so that drawing nothing always fails.
    const empty = await shrinkWithoutScene(director, canvas);
    const allowed = Math.min(
      WIDTH * HEIGHT * ALLOWED_SHARE,
      countChanged(expected.data, empty.data) / 2,
    );
    expect(countChanged(actual.data, expected.data)).toBeLessThan(allowed);

    expect(smallTexts(director)).toEqual([]);
  },
);
