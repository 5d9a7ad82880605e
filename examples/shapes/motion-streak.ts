/** A motion streak leaves a fading ribbon wherever it is moved. Its children travel at its head. */
import { assets, BlendFunc, Color3B, MotionStreak, Sprite } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));

  const streaks = [0xf2695c, 0x5fd3a0, 0x5aa2f5].map((rgb) => {
    const streak = new MotionStreak(1.2, 3, 36, Color3B.fromHex(rgb));
    streak.setBlendFunc(BlendFunc.SCREEN);
    streak.addChild(new Sprite('star.png'));
    scene.addChild(streak);
    return streak;
  });

  let time = 0;
  scene.schedule((dt) => {
    time += dt;
    streaks.forEach((streak, i) => {
      const phase = time * 1.6 + i * 2.1;
      streak.setPosition(480 + 380 * Math.cos(phase), 320 + 230 * Math.sin(2 * phase));
    });
  });

  panel.slider('stroke', 2, 80, 36, (width) =>
    streaks.forEach((streak) => streak.setStroke(width)),
  );
}
