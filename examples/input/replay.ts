/** Drag to scatter confetti, then replay it: the same input, frame times and random numbers give the same picture. */
import { Color3B, LayerColor, Playback, type Point, Recorder } from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ director, scene, panel }: Setup): void {
  const say = panel.text('Recording.');

  function scatter({ x, y }: Point): void {
    const { random } = director;
    const color = Color3B.fromHex(random.pick([0xe65555, 0xf0b040, 0x5ac882, 0x558cf0]));
    const piece = new LayerColor(color, 26, 26);
    piece.setPosition(x + random.range(-40, 40), y + random.range(-40, 40));
    piece.setRotation(random.range(0, 90));
    scene.addChild(piece);
  }

  function start(): void {
    scene.removeAllChildren();
    for (let x = 100; x < 860; x += 6) scatter({ x, y: 320 + 150 * Math.sin(x / 120) });
  }

  scene.on('move', ({ location }) => scatter(location));
  let recorder = new Recorder(director);
  let playback: Playback | undefined;
  start();

  panel.button('Replay', async () => {
    playback?.stop();
    const text = JSON.stringify(recorder.stop());
    say(`Playing ${text.length} bytes at double speed.`);
    playback = new Playback(director, text);
    start();
    await playback.run({ speed: 2 });
    say('That was the replay.');
  });
  panel.button('Record anew', () => {
    playback?.stop();
    playback = undefined;
    recorder.stop();
    recorder = new Recorder(director);
    start();
    say('Recording.');
  });
}
