/**
 * Video
 *
 * A playing video is a texture like any other: these sprites turn it, tint it and cut it up. Tap
 * to play and pause.
 */
import {
  Director,
  Label,
  Rect,
  RepeatForever,
  RotateBy,
  Scene,
  Sprite,
  VideoTexture,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 580 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const video = document.createElement('video');
Object.assign(video, {
  crossOrigin: 'anonymous',
  src: 'art/video/ripples.webm',
  preload: 'auto',
  loop: true,
  muted: true,
  playsInline: true,
});
await new Promise((resolve, reject) => {
  video.requestVideoFrameCallback(resolve);
  video.onerror = () => reject(new Error(`${video.src} could not be played.`));
  // iOS loads nothing until it is asked to.
  video.load();
});

const texture = new VideoTexture(video);
const screen = new Sprite(texture);
screen.setPosition(360, 370);
scene.addChild(screen);
for (let i = 0; i < 5; i++) {
  const piece = new Sprite(texture, new Rect(i * 128, 120, 90, 90));
  piece.setPosition(100 + i * 130, 95);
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
