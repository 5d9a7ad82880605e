/**
 * Progress timers
 *
 * A `ProgressTimer` shows a sector or a bar of a sprite. The midpoint is where it grows from, and
 * the change rate says along which axes.
 */
import {
  assets,
  Director,
  ProgressFromTo,
  ProgressTimer,
  RepeatForever,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 500 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

function timer(picture: string, x: number, y: number): ProgressTimer {
  const ghost = new Sprite(picture);
  ghost.setOpacity(40);
  const node = new ProgressTimer(picture);
  node.runAction(new RepeatForever(new ProgressFromTo(1.5, 0, 100)));
  for (const part of [ghost, node]) {
    part.setPosition(x, y);
    part.setScale(180 / ghost.getContentSize().width);
    scene.addChild(part);
  }
  return node;
}

function bar(picture: string, x: number, midpoint: Vec2, rate: Vec2): void {
  const node = timer(picture, x, 135);
  node.setType(ProgressTimer.Type.BAR);
  node.setMidpoint(midpoint);
  node.setBarChangeRate(rate);
}

timer('coin_0.png', 130, 365);
timer('star.png', 360, 365).setReverseDirection(true);
timer('crate.png', 590, 365).setMidpoint(new Vec2(0.3, 0.3));
bar('button.png', 130, Vec2.ANCHOR_MIDDLE_LEFT, new Vec2(1, 0));
bar('heart.png', 360, Vec2.ANCHOR_MIDDLE_BOTTOM, new Vec2(0, 1));
bar('gem.png', 590, Vec2.ANCHOR_MIDDLE, Vec2.ONE);
