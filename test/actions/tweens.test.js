// Most frames of an action are worked out from tweens. None of that may show.
import * as c from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const texture = solidTexture();
const frames = [0, 1, 2, 3].map((x) => new c.SpriteFrame(texture, new c.Rect(x, 0, 1, 1)));

/** An override of `step` is stepped in full, every frame. */
class Unhurried extends c.Speed {
  step(dt) {
    super.step(dt);
  }
}

function randomAction(random, note, depth) {
  const pick = (list) => list[Math.floor(random.range(0, list.length))];
  const seconds = () => random.range(0.05, 0.6);
  const part = () => randomAction(random, note, depth - 1);
  const id = random.range(0, 1);
  const steps = frames.map((frame, i) => new c.AnimationFrame(frame, pick([0, 1, 2.5]), { id, i }));
  const leaves = [
    () => new c.MoveBy(seconds(), { x: random.range(-50, 50), y: 7 }),
    () => new c.JumpBy(seconds(), { x: 5, y: 0 }, 20, 2),
    () => new c.RotateBy(seconds(), 70),
    () => new c.ScaleTo(seconds(), random.range(0.5, 2)),
    () => new c.FadeTo(seconds(), random.range(0, 255)),
    () => new c.DelayTime(seconds()),
    () => new c.CallFunc(() => note(id)),
    () => new c.Animate(new c.Animation(steps, seconds() / 4, pick([1, 3]))),
  ];
  const wholes = [
    () => new c.Sequence(part(), part(), part()),
    () => new c.Spawn(part(), part()),
    () => new c.Repeat(part(), pick([1, 3])),
    () => new (pick([c.EaseSineInOut, c.EaseBackOut, c.EaseBounceIn, c.EaseElasticOut]))(part()),
    () => new c.ReverseTime(part()),
  ];
  return pick(depth > 0 ? wholes : leaves)();
}

/** What a sprite shows in each frame, while it is pushed, paused, hurried and reparented. */
function film(seed, Root) {
  const { director, scene, step } = headlessGame();
  const random = new c.Random(seed);
  const sprite = new c.Sprite(frames[0]);
  const log = [];
  director
    .getEventDispatcher()
    .addCustomEventListener(c.AnimationFrameDisplayedNotification, (event) =>
      log.push(event.getUserData().userInfo.i),
    );
  scene.addChild(sprite);
  const action = randomAction(random, (id) => log.push(id), seed % 4);
  const root = sprite.runAction(new Root(seed % 3 ? action : new c.RepeatForever(action), 1));
  const upsets = [
    () => (sprite.x += 3),
    () => sprite.pause(),
    () => sprite.resume(),
    () => root.setSpeed(random.range(0.5, 2)),
    () => {
      sprite.removeFromParentAndCleanup(false);
      scene.addChild(sprite);
    },
    () => step({ dt: 0.4 }),
  ];
  for (let frame = 0; frame < 120; frame++) {
    upsets[Math.floor(random.range(0, 100))]?.();
    step({ dt: random.range(0.01, 0.03) });
    const { x, y, rotation, scaleX, opacity } = sprite;
    log.push(x, y, rotation, scaleX, opacity, frames.indexOf(sprite.getSpriteFrame()));
    log.push(sprite.getNumberOfRunningActions());
  }
  return log;
}

test('any tree of actions plays the same whether or not a game overrides its step', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const [quick, full] = [film(seed, c.Speed), film(seed, Unhurried)];
    const firstDifference = full.findIndex((value, i) => !(Math.abs(value - quick[i]) < 1e-6));
    expect({ seed, firstDifference }).toEqual({ seed, firstDifference: -1 });
  }
});
