import { Sprite, VideoTexture } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { browserGame, loseAndRestoreContext } from '../support/browser.js';
// 32 × 32 pixels for 0.6 s. Its top half is red and then green, and its bottom half is blue.
import url from './red-then-green.webm?url&no-inline';

const PATIENT = { timeout: 20_000 };

async function gameWithVideo() {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto' });
  video.src = URL.createObjectURL(await (await fetch(url)).blob());
  onTestFinished(() => video.pause());
  await new Promise((resolve) => video.addEventListener('loadeddata', resolve));
  const game = browserGame({ width: 32, height: 32 });
  const sprite = new Sprite(new VideoTexture(video));
  sprite.setPosition(16, 16);
  game.scene.addChild(sprite);
  const colors = () => {
    const { at } = game.picture();
    return [28, 4].map(
      (y) => ['red', 'green', 'blue'][at(16, y).findIndex((level) => level > 150)],
    );
  };
  return { ...game, video, sprite, colors };
}

test('a sprite shows the frame that its video is at, playing, seeking and after a lost context', async () => {
  const { director, video, sprite, colors } = await gameWithVideo();
  expect(sprite.getContentSize()).toMatchObject({ width: 32, height: 32 });
  await expect.poll(colors, PATIENT).toEqual(['red', 'blue']);
  await video.play();
  await expect.poll(colors, PATIENT).toEqual(['green', 'blue']);
  video.pause();
  video.currentTime = 0.1;
  await expect.poll(colors, PATIENT).toEqual(['red', 'blue']);
  await loseAndRestoreContext(director);
  expect(colors()).toEqual(['red', 'blue']);
});

test('a frame of the video is uploaded once, however often it is drawn', async () => {
  const { view, video, colors, step } = await gameWithVideo();
  await expect.poll(colors, PATIENT).toEqual(['red', 'blue']);
  const uploads = vi.spyOn(view.gl, 'texImage2D');
  step({ frames: 10 });
  expect(uploads.mock.calls.filter((call) => call.includes(video))).toEqual([]);
});

test('a video that has not loaded is refused with the way out', () => {
  expect(() => new VideoTexture(document.createElement('video'))).toThrow(/loadeddata/);
});
