/** A progress timer shows a sector or a bar of a sprite. The midpoint is where it grows from, and the change rate says along which axes. */
import { assets, ProgressFromTo, ProgressTimer, RepeatForever, Sprite, Vec2 } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));

  function timer(picture: string, x: number, y: number): ProgressTimer {
    const ghost = new Sprite(picture);
    ghost.setOpacity(40);
    const node = new ProgressTimer(picture);
    node.runAction(new RepeatForever(new ProgressFromTo(1.5, 0, 100)));
    for (const part of [ghost, node]) {
      part.setPosition(x, y);
      part.setScale(3);
      scene.addChild(part);
    }
    return node;
  }

  function bar(picture: string, x: number, midpoint: Vec2, rate: Vec2): void {
    const node = timer(picture, x, 180);
    node.setType(ProgressTimer.Type.BAR);
    node.setMidpoint(midpoint);
    node.setBarChangeRate(rate);
  }

  timer('ball.png', 200, 460);
  timer('star.png', 480, 460).setReverseDirection(true);
  timer('crate.png', 760, 460).setMidpoint(new Vec2(0.3, 0.3));
  bar('button.png', 200, Vec2.ANCHOR_MIDDLE_LEFT, new Vec2(1, 0));
  bar('heart.png', 480, Vec2.ANCHOR_MIDDLE_BOTTOM, new Vec2(0, 1));
  bar('gem.png', 760, Vec2.ANCHOR_MIDDLE, Vec2.ONE);
}
