import { Node, Sprite } from 'copra';
import { cc } from 'copra/cc';
import { expect, test } from 'vitest';
import { oldGame } from './support.js';

test('a ctor may set fields before _super, and _super reaches each level in turn', async () => {
  await oldGame();
  const Base = cc.LayerColor.extend({
    ctor(width) {
      this.kind = 'base';
      this._super(cc.color.RED, width, 10);
    },
    describe: () => 'base',
  });
  const Derived = Base.extend({
    ctor() {
      this._super(40);
    },
    describe() {
      return [this._super(), 'derived', this._super()].join(' ');
    },
  });
  const layer = new Derived();
  expect([layer.kind, layer.width, layer.color.r]).toEqual(['base', 40, 255]);
  expect(layer.describe()).toBe('base derived base');
});

test('neither new nor entering a scene calls init', async () => {
  const { add, step } = await oldGame();
  let calls = 0;
  const layer = add(new (cc.Layer.extend({ init: () => ++calls }))());
  step();
  expect([layer.isRunning(), calls]).toEqual([true, 0]);
});

test('factories and helpers work with and without new', async () => {
  await oldGame();
  for (const made of [cc.Sprite.create(), new cc.Sprite.create(), cc.Sprite()])
    expect(made).toBeInstanceOf(cc.Sprite);
  for (const made of [cc.moveBy(1, 2, 3), new cc.moveBy(1, 2, 3), cc.MoveBy.create(1, 2, 3)])
    expect(made.getDuration()).toBe(1);
  expect(new cc.p(1, 2)).toEqual({ x: 1, y: 2 });
});

test('its nodes are those of both engines, and each is what it was in the old one', async () => {
  await oldGame();
  expect(new cc.Sprite()).toBeInstanceOf(Sprite);
  for (const Type of [cc.Sprite, cc.Layer, cc.LabelTTF, cc.Menu, cc.DrawNode]) {
    expect(new Type()).toBeInstanceOf(Node);
    expect(new Type()).toBeInstanceOf(cc.Node);
  }
  expect(new cc.LayerGradient()).toBeInstanceOf(cc.Layer);
  expect(new cc.Node()).not.toBeInstanceOf(cc.Sprite);
  expect(new cc.Sprite()).not.toBeInstanceOf(cc.Sprite.extend({}));
});

test('a method that a game adds to cc.Node reaches sprites, and one of cc.Node works on them', async () => {
  await oldGame();
  cc.Node.prototype.hop = function () {
    cc.Node.prototype.setPositionY.call(this, this.y + 5);
  };
  const sprite = new (cc.Sprite.extend({}))();
  sprite.hop();
  expect(sprite.y).toBe(5);
});

test('a class may extend one of cc with class syntax, or as TypeScript compiles that to ES5', async () => {
  await oldGame();
  class Modern extends cc.LayerColor {
    level = 3;
    constructor() {
      super(cc.color.BLUE, 7, 8);
    }
  }
  function Compiled() {
    return cc.LayerColor.call(this, cc.color.BLUE, 5, 6) || this;
  }
  Compiled.prototype = Object.create(cc.LayerColor.prototype, { constructor: { value: Compiled } });
  expect([new Modern().level, new Modern().width, new Compiled().width]).toEqual([3, 7, 5]);
  expect(new Compiled()).toBeInstanceOf(Compiled);
});

test('a property calls the overridden setter of its own name, and no other', async () => {
  await oldGame();
  const calls = [];
  const node = new (cc.Node.extend({
    setPosition: () => calls.push('setPosition'),
    setPositionX(x) {
      calls.push('setPositionX');
      this._super(x * 2);
    },
  }))();
  node.attr({ x: 3, y: 4 });
  expect([calls, node.x, node.y]).toEqual([['setPositionX'], 6, 4]);
});

test('a field with the name of a property is its first value', async () => {
  await oldGame();
  const node = new (cc.Node.extend({ scale: 2, parent: null, tag: 9 }))();
  node.scale += 1;
  expect([node.getScaleY(), node.getTag()]).toEqual([3, 9]);
});

test("a game's own draw is not called by the engine, and its sprite still shows", async () => {
  const { add, drawn } = await oldGame();
  let cards = 0;
  const deck = add(new (cc.LayerColor.extend({ draw: () => ++cards }))(cc.color.RED, 5, 5));
  expect(drawn()).toHaveLength(1);
  expect(deck.draw()).toBe(1);
});

test('the pool keeps each class apart, and calls unuse and reuse', () => {
  const log = [];
  const Shot = cc.Class.extend({
    unuse: () => log.push('unuse'),
    reuse: (speed) => log.push(speed),
  });
  const shot = new Shot();
  cc.pool.putInPool(shot);
  expect([cc.pool.hasObject(Shot), cc.pool.hasObj(Shot.extend({}))]).toEqual([true, false]);
  expect(cc.pool.getFromPool(Shot, 7)).toBe(shot);
  expect([log, cc.pool.hasObject(Shot)]).toEqual([['unuse', 7], false]);
});

test('the helpers for points, paths and colours give plain values', () => {
  const [a, b] = [cc.p(0, 0), cc.p(4, 4)];
  expect(cc.pIntersectPoint(a, b, cc.p(0, 4), cc.p(4, 0))).toEqual({ x: 2, y: 2 });
  expect(cc.pSegmentIntersect(a, cc.p(1, 1), cc.p(0, 4), cc.p(4, 0))).toBe(false);
  expect(cc.rectIntersection(cc.rect(0, 0, 4, 4), cc.rect(1, 2, 9, 9))).toEqual(
    cc.rect(1, 2, 3, 2),
  );
  const moved = cc.affineTransformTranslate(cc.affineTransformMake(2, 0, 0, 2, 1, 1), 3, 0);
  expect(cc.pointApplyAffineTransform(cc.p(1, 1), moved)).toEqual({ x: 9, y: 3 });
  expect(cc.path.changeExtname('a/b.png?v=1.2', '.plist')).toBe('a/b.plist?v=1.2');
  expect([cc.path.join('a/', 'b'), cc.path.basename('a/b.png', '.PNG')]).toEqual(['a/b', 'b']);
  cc.color.RED.r = 0;
  expect([cc.color.RED.r, cc.colorToHex(cc.color('#0080ff'))]).toEqual([255, '#0080ff']);
});
