import { FadeTo, LayerGradient, type Node, Random, RepeatForever, Sequence, Sprite } from 'copra';
import { PALETTE } from '../look.ts';

const DUSK = { r: 92, g: 60, b: 110 };

/** Stars that twinkle. They have numbers of their own, so they are the same every night. */
export function makeNightSky(): Node {
  const sky = new LayerGradient(PALETTE.night, DUSK);
  const random = new Random(7);
  for (let i = 0; i < 70; i++) {
    const star = new Sprite('spark');
    star.setContentSize(1, 1);
    star.setPositionNormalized({ x: random.range(0, 1), y: random.range(0.25, 1) });
    const fade = (opacity: number): FadeTo => new FadeTo(random.range(0.6, 2), opacity);
    star.runAction(new RepeatForever(new Sequence(fade(30), fade(220))));
    sky.addChild(star);
  }
  return sky;
}
