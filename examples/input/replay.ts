/**
 * Record and replay
 *
 * Drag to scatter treasure, then replay it. The same input, frame times and random numbers give
 * the same picture.
 */
import {
  assets,
  Director,
  EaseBackOut,
  Label,
  Node,
  Playback,
  type Point,
  Recorder,
  ScaleTo,
  Scene,
  Sprite,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 560 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const heap = new Node();
const status = new Label('Recording: drag here', 'sans-serif', 26);
status.setPosition(320, 520);
scene.addChild(heap);
scene.addChild(status);

function scatter({ x, y }: Point): void {
  const { random } = director;
  const piece = new Sprite(random.pick(['star.png', 'gem.png', 'heart.png']));
  piece.setPosition(x + random.range(-30, 30), y + random.range(-30, 30));
  piece.setRotation(random.range(-40, 40));
  piece.setScale(0);
  piece.runAction(new EaseBackOut(new ScaleTo(0.3, random.range(0.4, 0.9))));
  heap.addChild(piece);
}
scene.on('move', ({ location }) => scatter(location));

/** A recording and its playback must start from the same state. */
function start(): void {
  heap.removeAllChildren();
  for (let x = 60; x < 580; x += 8) scatter({ x, y: 260 + 130 * Math.sin(x / 85) });
}

let recorder = new Recorder(director);
let playback: Playback | undefined;
start();

const panel = new ControlPanel(director);
panel.button('Replay', async () => {
  playback?.stop();
  const text = JSON.stringify(recorder.stop());
  status.setString(`Playing ${text.length} bytes at double speed`);
  const mine = (playback = new Playback(director, text));
  start();
  await mine.run({ speed: 2 });
  if (playback === mine) status.setString('That was the replay');
});
panel.button('Record anew', () => {
  playback?.stop();
  playback = undefined;
  recorder.stop();
  recorder = new Recorder(director);
  start();
  status.setString('Recording: drag here');
});
