/**
 * A game in Cocos2d-JS
 *
 * Written as it would have been for Cocos2d-JS 3, with `extend`, `cc.sequence` and
 * `cc.eventManager`. Drag or use the arrow keys to catch what falls.
 */
import { cc } from 'copra/cc';

const FILES = ['art/core/sprites.plist', 'art/views/dusk.webp'];

const GameLayer = cc.Layer.extend({
  score: 0,
  /** Where the basket is heading, and which way the keys push that. */
  goal: 0,
  push: 0,

  ctor() {
    this._super();
    const { width, height } = cc.winSize;
    const sky = new cc.Sprite('art/views/dusk.webp');
    sky.setNormalizedPosition(cc.p(0.5, 0.5));
    sky.setScale(Math.max(width / sky.width, height / sky.height));
    this.addChild(sky);

    const basket = new cc.Sprite('#crate.png');
    basket.setPosition((this.goal = width / 2), 60);
    this.addChild(basket, 2, 'basket');

    const label = new cc.LabelTTF('0', 'sans-serif', 48);
    label.setNormalizedPosition(cc.p(0.5, 0.9));
    this.addChild(label, 2, 'score');

    const follow = (touch: { getLocationX(): number }): boolean => {
      this.goal = touch.getLocationX();
      return true;
    };
    cc.eventManager.addListener(
      { event: cc.EventListener.TOUCH_ONE_BY_ONE, onTouchBegan: follow, onTouchMoved: follow },
      basket,
    );

    const wayOf = (key: number): number =>
      Number(key === cc.KEY.right) - Number(key === cc.KEY.left);
    cc.eventManager.addListener(
      {
        event: cc.EventListener.KEYBOARD,
        onKeyPressed: (key: number) => (this.push = wayOf(key) || this.push),
        onKeyReleased: (key: number) => wayOf(key) === this.push && (this.push = 0),
      },
      basket,
    );

    this.schedule(this.drop, 0.35);
    this.scheduleUpdate();
  },

  update(dt: number) {
    this.goal = cc.clampf(this.goal + this.push * 600 * dt, 32, cc.winSize.width - 32);
    const basket = this.getChildByName('basket')!;
    basket.x = cc.lerp(basket.x, this.goal, Math.min(1, 14 * dt));
  },

  drop() {
    const { random } = cc.director.getNative();
    const prize = new cc.Sprite(random.pick(['#star.png', '#gem.png', '#heart.png']));
    prize.setPosition(random.range(40, cc.winSize.width - 40), cc.winSize.height + 30);
    prize.runAction(cc.rotateBy(2, 360).repeatForever());
    prize.runAction(
      cc.sequence(
        cc.moveTo(2.2, prize.x, 90),
        cc.callFunc(
          () => Math.abs(prize.x - this.getChildByName('basket')!.x) < 56 && this.collect(prize),
        ),
        cc.spawn(cc.moveBy(0.4, 0, -90), cc.fadeOut(0.4)),
        cc.removeSelf(),
      ),
    );
    this.addChild(prize, 1);
  },

  collect(prize: { removeFromParent(): void }) {
    prize.removeFromParent();
    const label = this.getChildByName('score') as InstanceType<typeof cc.LabelTTF>;
    label.setString(String(++this.score));
    label.setScale(1.6);
    label.runAction(cc.scaleTo(0.3, 1).easing(cc.easeBackOut()));
  },
});

// An old project names its canvas in project.json, and goes on in cc.game.onStart.
await new Promise<void>((started) => cc.game.run({ id: 'canvas' }, started));
cc.view.enableRetina(true);
cc.view.resizeWithBrowserSize(true);
cc.view.setDesignResolutionSize(720, 540, cc.ResolutionPolicy.FIXED_HEIGHT);

await new Promise((loaded) => cc.loader.load(FILES, loaded));
cc.spriteFrameCache.addSpriteFrames(FILES[0]);

const scene = new cc.Scene();
scene.addChild(new GameLayer());
cc.director.runScene(scene);
