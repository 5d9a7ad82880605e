/** A playing video is a texture like any other: these sprites turn it, tint it and cut it up. Tap to play and pause. */
import { Label, Rect, RepeatForever, RotateBy, Sprite, VideoTexture } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ director, scene }: Setup): Promise<void> {
  const video = document.createElement('video');
  Object.assign(video, {
    src: art('video/ripples.webm'),
    preload: 'auto',
    loop: true,
    muted: true,
    playsInline: true,
  });
  await new Promise((resolve, reject) => {
    video.requestVideoFrameCallback(resolve);
    video.addEventListener('error', reject);
    // iOS loads nothing until it is asked to.
    video.load();
  });
  director.on('destroy', () => video.pause());

  const texture = new VideoTexture(video);
  const screen = new Sprite(texture);
  screen.setPosition(480, 420);
  scene.addChild(screen);
  for (let i = 0; i < 5; i++) {
    const piece = new Sprite(texture, new Rect(i * 128, 120, 110, 110));
    piece.setPosition(160 + i * 160, 110);
    piece.setColor({ r: 255, g: 255 - i * 45, b: 255 - i * 55 });
    piece.runAction(new RepeatForever(new RotateBy(8, i % 2 ? 360 : -360)));
    scene.addChild(piece);
  }

  const hint = new Label('Tap to play', 'sans-serif', 48);
  hint.enableOutline({ r: 20, g: 30, b: 60 }, 4);
  hint.setPosition(screen.getPosition());
  scene.addChild(hint);
  scene.on('tap', () => {
    hint.setVisible(!video.paused);
    if (video.paused) void video.play();
    else video.pause();
  });
}
