/**
 * Sound and music
 *
 * Tap a bar to play its sound. It shows how far the sound has got, and how loud it is. Pitch and
 * pan also change what is playing.
 */
import {
  assets,
  AudioEngine,
  Color3B,
  Director,
  DrawNode,
  Label,
  LayerColor,
  Scene,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 480 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const COLORS = { coin: 0xf2b13e, laser: 0x3fa8f0, boom: 0xe65565, theme: 0x3cb873 };
const audio = AudioEngine.of(director);
const fileOf = (name: string): string => `art/audio/${name}.wav`;
await assets.load(Object.keys(COLORS).map(fileOf));

let [pitch, pan] = [1, 0];

Object.entries(COLORS).forEach(([name, hex], i) => {
  const color = Color3B.fromHex(hex);
  const pad = new DrawNode();
  pad.drawSolidRoundedRect(Vec2.ZERO, { x: 560, y: 90 }, 16, color.lerp(Color3B.BLACK, 0.45));
  pad.drawSolidPoly(
    [
      { x: 36, y: 27 },
      { x: 68, y: 45 },
      { x: 36, y: 63 },
    ],
    Color3B.WHITE,
  );
  pad.setContentSize(560, 90);
  pad.setPosition(40, 360 - i * 110);
  const bar = new LayerColor(color, 0, 0);
  bar.setPosition(220, 20);
  const caption = new Label(name, 'sans-serif', 30);
  caption.setPosition(140, 45);
  pad.addChild(bar);
  pad.addChild(caption);
  scene.addChild(pad);

  let id: number = AudioEngine.INVALID_AUDIO_ID;
  pad.on('tap', () => {
    if (name === 'theme') id = audio.playBackgroundMusic(fileOf(name), true, 1);
    else id = audio.playEffect(fileOf(name), false, pitch, pan);
  });
  bar.schedule(() => {
    audio.setPitch(id, pitch);
    audio.setPan(id, pan);
    const progress = Math.abs(audio.getCurrentTime(id) / audio.getDuration(id));
    bar.setContentSize(320 * progress, 50 * audio.getVolume(id));
  });
});

const panel = new ControlPanel(director);
panel.slider('Music', 0, 1, 1, (volume) => audio.setBackgroundMusicVolume(volume));
panel.slider('Effects', 0, 1, 1, (volume) => audio.setEffectsVolume(volume));
panel.slider('Pitch', 0.5, 2, pitch, (value) => (pitch = value));
panel.slider('Pan', -1, 1, pan, (value) => (pan = value));
panel.button('Fade out the theme', () => audio.stopBackgroundMusic(1.5));
panel.toggle('Pause', false, (on) => (on ? director.pause() : director.resume()));
