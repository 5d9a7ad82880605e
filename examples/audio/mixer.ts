/** Effects, looping music, fades and volumes. Each bar shows how far its sound has got. Pitch and pan also change what is playing. Browsers let sound out after the first click. */
import { assets, AudioEngine, Color3B, LayerColor } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const COLORS = { coin: 0xf2c14e, laser: 0x5ac8fa, boom: 0xe65555, theme: 0x5ac882 };

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  const audio = AudioEngine.of(director);
  const fileOf = (name: string): string => art(`audio/${name}.wav`);
  await assets.load(Object.keys(COLORS).map(fileOf));

  let [pitch, pan] = [1, 0];
  Object.entries(COLORS).forEach(([name, hex], i) => {
    const { r, g, b } = Color3B.fromHex(hex);
    const track = new LayerColor({ r, g, b, a: 110 }, 720, 80);
    const bar = new LayerColor({ r, g, b }, 0, 80);
    track.setPosition(120, 460 - i * 120);
    track.addChild(bar);
    scene.addChild(track);

    let id: number = AudioEngine.INVALID_AUDIO_ID;
    panel.button(name, () => {
      id =
        name === 'theme'
          ? audio.playBackgroundMusic(fileOf(name), true, 1)
          : audio.playEffect(fileOf(name), false, pitch, pan);
    });
    bar.schedule(() => {
      audio.setPitch(id, pitch);
      audio.setPan(id, pan);
      const progress = Math.abs(audio.getCurrentTime(id) / audio.getDuration(id));
      bar.setContentSize(720 * progress, 80 * audio.getVolume(id));
    });
  });

  panel.button('fade out the theme', () => audio.stopBackgroundMusic(1.5));
  panel.slider('music', 0, 1, 1, (volume) => audio.setBackgroundMusicVolume(volume));
  panel.slider('effects', 0, 1, 1, (volume) => audio.setEffectsVolume(volume));
  panel.slider('pitch', 0.5, 2, pitch, (value) => (pitch = value));
  panel.slider('pan', -1, 1, pan, (value) => (pan = value));
  panel.toggle('pause the director', false, (on) => (on ? director.pause() : director.resume()));
}
