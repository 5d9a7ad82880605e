/** A Spine skeleton with a weighted tail, a lure on physics, a clipped eyelid and two skins. The coin sits in a slot, and the shoal shares its poses. */
import { assets, Sprite } from 'copra';
import { SkeletonAnimation } from 'copra/spine';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const SKELETON = art('spine/angler.json');
const ATLAS = art('spine/angler.atlas');

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load([...SkeletonAnimation.files(SKELETON, ATLAS), art('core/sprites.plist')]);

  const { random } = director;
  for (let i = 0; i < 40; i++) {
    const small = new SkeletonAnimation(SKELETON, ATLAS);
    small.setPoseSharing(30);
    small.setSkin('deep');
    small.setAnimation(0, 'swim', true).trackTime = random.range(0, 1);
    small.setScale(random.range(0.12, 0.3));
    small.setColor({ r: 110, g: 130, b: 170 });
    small.setPosition(random.range(-60, 1020), random.range(30, 610));
    const speed = 200 * small.getScale();
    small.schedule((dt) => (small.x = ((small.x + 60 + speed * dt) % 1080) - 60));
    scene.addChild(small);
  }

  const fish = new SkeletonAnimation(SKELETON, ATLAS);
  fish.setSkin('reef');
  fish.setAnimation(0, 'swim', true);
  fish.setPosition(500, 290);
  fish.setScale(1.7);
  scene.addChild(fish);

  // Behind the lower teeth, and in front of the body.
  const coin = new Sprite('coin_0.png');
  coin.setPosition(72, 8);
  fish.getSlotNode('mouth').addChild(coin);

  fish.schedule(() => fish.setAnimation(2, 'blink'), 2.5);
  fish.setEventListener(() => coin.setVisible(!coin.isVisible()));

  panel.button('bite', () => {
    fish.setEmptyAnimation(1);
    fish.addAnimation(1, 'bite').mixDuration = 0.1;
    fish.addEmptyAnimation(1, 0.2);
  });
  panel.choice('skin', ['reef', 'deep'], (name) => fish.setSkin(name));
  panel.slider('speed', 0, 2, 1, (scale) => fish.setTimeScale(scale));
}
