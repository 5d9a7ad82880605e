/** Each flame circles on a tray that slides. Free particles (top) stay in the world, relative ones on the tray, and grouped ones with the emitter. */
import { LayerColor, ParticleFire, PositionType } from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ scene, panel }: Setup): void {
  const trays = Object.values(PositionType).map((positionType, i) => {
    const tray = new LayerColor({ r: 50, g: 58, b: 80 }, 240, 170);
    const flame = new ParticleFire({
      positionType,
      speed: 20,
      gravity: { x: 0, y: 30 },
      posVar: { x: 4, y: 4 },
      startSize: 44,
    });
    tray.setPositionY(440 - i * 205);
    tray.addChild(flame);
    scene.addChild(tray);
    return { tray, flame };
  });

  let [time, pace] = [0, 1];
  function move(dt: number): void {
    time += dt * pace;
    for (const { tray, flame } of trays) {
      tray.setPositionX(360 + 320 * Math.sin(time * 1.2));
      flame.setPosition(120 + 70 * Math.cos(time * 4), 75 + 45 * Math.sin(time * 4));
    }
  }
  move(0);
  scene.schedule(move);
  panel.slider('pace', 0, 2, pace, (value) => (pace = value));
}
