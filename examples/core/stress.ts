/** Ordinary sprites, each moved by `setPosition` every frame. The frame time is the main thread's. */
import { assets, Sprite } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

class Star extends Sprite {
  speedX = 0;
  speedY = 0;
}

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load([art('core/sprites.plist')]);
  const { random } = director;
  const { width, height } = director.getWinSize();
  const stars: Star[] = [];

  function setCount(count: number): void {
    while (stars.length > count) stars.pop()!.removeFromParent();
    while (stars.length < count) {
      const star = new Star('star.png');
      star.speedX = random.range(-120, 120);
      star.speedY = random.range(-120, 120);
      star.setPosition(random.range(0, width), random.range(0, height));
      star.setScale(random.range(0.1, 0.35));
      star.setColor({ r: 255, g: random.range(120, 255), b: random.range(60, 255) });
      scene.addChild(star);
      stars.push(star);
    }
  }

  director.on('beforeUpdate', (dt) => {
    for (const star of stars) {
      star.setPosition(
        (star.x + star.speedX * dt + width) % width,
        (star.y + star.speedY * dt + height) % height,
      );
    }
  });

  setCount(2000);
  panel.slider('Sprites', 0, 200_000, stars.length, setCount);
  const report = panel.text();
  scene.schedule(
    () => {
      const { frameTime, quads, drawCalls } = director.getStats();
      report(`${frameTime.toFixed(2)} ms a frame · ${quads} quads · draw calls: ${drawCalls}`);
    },
    { interval: 0.25 },
  );
}
