import { assets, Label, Node, SimulatedPlayer, Sprite, SpriteFrame } from 'copra';
import * as engine from 'copra';
import { LuaTable } from 'copra/lua';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { luaGame } from './support.js';

test('a script builds sprites and labels, and reads them back as Cocos gives them', async () => {
  assets.addSpriteFrame('lua-ship.png', new SpriteFrame(solidTexture()));
  onTestFinished(() => assets.remove('frame', 'lua-ship.png'));
  const { run, scene, printed } = await luaGame();
  run(`
    local size = cc.Director:getInstance():getWinSize()
    local ship = cc.Sprite:create("lua-ship.png")
    ship:setPosition(cc.p(size.width / 2, 0.5))
    ship:setColor(cc.c3b(255, 128, 0))
    scene:addChild(ship, 1, "ship")
    cc.Label:createWithSystemFont("naïve 点", "Arial", 24):addTo(scene, 0, "label")
    print(ship:getPosition())
    print(ship:getColor().g, ship:getBoundingBox().width, #scene:getChildren())
    print(scene:getChildByName("ship") == ship, scene:getChildByTag(7), cc.RED.r)
    print(cc.rectContainsPoint(ship:getBoundingBox(), cc.p(ship:getPosition())), unpack({ 1, 2 }))
    local frame = cc.SpriteFrameCache:getInstance():getSpriteFrame("lua-ship.png")
    print(cc.Sprite:createWithSpriteFrame(frame):getContentSize().height)
  `);
  expect(printed).toEqual(['480\t0.5', '128\t16\t2', 'true\tnil\t255', 'true\t1\t2', '16']);
  expect(scene.getChildByName('ship', Sprite).x).toBe(480);
  expect(scene.getChildByName('label', Label).getString()).toBe('naïve 点');
});

test('classes extend the engine, a function and each other, and keep fields of any name', async () => {
  const { run, scene, printed } = await luaGame();
  run(`
    local Unit = class("Unit", cc.Node)
    function Unit:ctor(health) self.health, self.x, self.parent = health, 7, "mine" end
    function Unit:setRotation(degrees) Unit.super.setRotation(self, degrees * 2) end
    local Boss = class("Boss", Unit)
    function Boss:ctor() Boss.super.ctor(self, 100) end
    local Panel = class("Panel", function(width) return cc.LayerColor:create(cc.RED, width, 5) end)
    local Plain = class("Plain")
    function Plain:ctor(n) self.n = n end
    function cc.Node:shout() return self:getName():upper() end

    scene:addChild(Boss:create(), 0, "boss")
    local boss = scene:getChildByName("boss")
    boss:setRotation(10)
    print(boss.health, boss.x, boss.parent, boss:getPositionX(), boss:shout())
    print(Panel.new(30):getContentSize().width, Plain.new(4).n)
    print(iskindof(boss, "Unit"), iskindof(Panel.new(1), "cc.Node"), iskindof(boss, "Panel"))
  `);
  expect(printed).toEqual(['100\t7\tmine\t0\tBOSS', '30\t4', 'true\ttrue\tfalse']);
  expect(scene.getChildByName('boss').rotation).toBe(20);
});

test('a node reports its events and updates to Lua', async () => {
  const { run, step, printed } = await luaGame();
  run(`
    node = cc.Node:create()
    node:registerScriptHandler(print)
    node:scheduleUpdateWithPriorityLua(print, 1)
    local Early = class("Early", cc.Node)
    function Early:onEnter() self:scheduleUpdateWithPriorityLua(handler(self, self.tick), -1) end
    function Early:tick() print("early"); self:unscheduleUpdate() end
    scene:addChild(node)
    scene:addChild(Early.new():enableNodeEvents())
  `);
  step({ dt: 0.25, frames: 2 });
  run('node:removeFromParent()');
  expect(printed.join(' ')).toBe(
    'enter enterTransitionFinish early 0.25 0.25 exitTransitionStart exit cleanup',
  );
});

test('actions and timers call back into Lua', async () => {
  const { run, step, printed } = await luaGame();
  run(`
    local node = cc.Node:create():addTo(scene)
    node:runAction(cc.Sequence:create({
      cc.EaseSineOut:create(cc.MoveBy:create(1, cc.p(100, 0))),
      cc.CallFunc:create(function(sender, data) print(sender:getPositionX(), data.n) end, { n = 3 }),
    }))
    local function once() print("timer"); node:unschedule(once) end
    node:schedule(once, { interval = 0.1 })
    performWithDelay(node, function() print("delay") end, 0.5)
    local scheduler, id = cc.Director:getInstance():getScheduler()
    id = scheduler:scheduleScriptFunc(function()
      print("entry")
      scheduler:unscheduleScriptEntry(id)
    end, 0.3, false)
  `);
  step({ seconds: 2 });
  expect(printed).toEqual(['timer', 'entry', 'delay', '100\t3']);
});

test('listeners and gestures hear the player', async () => {
  const { run, director, printed } = await luaGame();
  run(`
    local events = scene:getEventDispatcher()
    local touches = cc.EventListenerTouchOneByOne:create()
    touches:registerScriptHandler(function() return true end, cc.Handler.EVENT_TOUCH_BEGAN)
    touches:registerScriptHandler(function(touch, event)
      print(touch:getLocation().x, event:getCurrentTarget() == scene)
    end, cc.Handler.EVENT_TOUCH_ENDED)
    events:addEventListenerWithSceneGraphPriority(touches, scene)
    local keys = cc.EventListenerKeyboard:create()
    keys.onKeyPressed = function(code, event) print(code == cc.KeyCode.KEY_SPACE, event.isPressed) end
    events:addEventListenerWithSceneGraphPriority(keys, scene)
    local button, unsubscribe = cc.LayerColor:create(cc.RED, 50, 50):addTo(scene)
    unsubscribe = button:on("tap", function(event) print("tap", event.location.y); unsubscribe() end)
  `);
  const player = new SimulatedPlayer(director);
  player.keyDown('Space');
  player.tap({ x: 10, y: 20 });
  player.tap({ x: 30, y: 20 });
  expect(printed).toEqual(['true\ttrue', 'tap\t20', '30\ttrue']);
  expect(() =>
    run(
      'cc.EventListenerMouse:create():registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN)',
    ),
  ).toThrow('cc.EventListenerMouse has no handler onTouchBegan');
});

test('menus and widgets take their Cocos handlers', async () => {
  const { run, director, printed } = await luaGame();
  const targets = run(`
    local item = cc.MenuItemFont:create("Play")
    item:setTag(4)
    item:registerScriptTapHandler(function(tag, sender) print(tag, sender == item) end)
    cc.Menu:create(item):addTo(scene)
    local button = ccui.Button:create():move(100, 100):addTo(scene)
    button:setTitleText("Quit")
    button:addTouchEventListener(function(_, kind) print(kind == ccui.TouchEventType.ended) end)
    return { item, button }
  `);
  for (const target of targets) new SimulatedPlayer(director).tap(target);
  expect(printed).toEqual(['4\ttrue', 'false', 'true']);
});

test('user data comes back as the same table, and JavaScript can read it', async () => {
  const { run, scene } = await luaGame();
  const same = run(`
    local data = { points = 5 }
    scene:setUserData(data)
    data.points = 6
    return scene:getUserData() == data
  `);
  expect(same).toBe(true);
  expect(scene.getUserData()).toBeInstanceOf(LuaTable);
  expect(scene.getUserData().read()).toEqual({ points: 6 });
});

test("a game's own subclass and functions work from Lua, also inside a coroutine", async () => {
  const { run, lua } = await luaGame();
  class Rail extends Node {
    setPosition(x) {
      super.setPosition(x, 99);
    }
  }
  lua.setGlobal('rail', new Rail());
  lua.setGlobal('twice', (callback) => callback(1) + callback(2));
  const result = run(`
    local steps = coroutine.wrap(function()
      rail:setPosition(1, 2)
      coroutine.yield(rail:getPositionY())
      return twice(function(n) return n * 10 end)
    end)
    return { steps(), (steps()) }
  `);
  expect(result).toEqual([99, 30]);
});

test('every class that the engine exports for games is in cc, with its constants', async () => {
  const { run } = await luaGame();
  const isKind = (type) => [Node, engine.Action].some((root) => type.prototype instanceof root);
  const names = Object.entries(engine).flatMap(([name, type]) => (isKind(type) ? [name] : []));
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => !run(`return cc.${name}.INVALID_TAG == -1`))).toEqual([]);
  expect(run('return cc.Mat4.IDENTITY:transformPoint(cc.p(3, 4)).y')).toBe(4);
});

test('animations, particles, transitions and custom events are within reach', async () => {
  const { lua, run, step, director, printed } = await luaGame();
  lua.setGlobal(
    'frames',
    [1, 2].map(() => new SpriteFrame(solidTexture())),
  );
  const next = run(`
    local next = cc.Scene:create()
    sprite = cc.Sprite:create():addTo(next)
    sprite:runAction(cc.Animate:create(cc.Animation:createWithSpriteFrames(frames, 0.1)))
    cc.ParticleFire:create():addTo(next)
    cc.Director:getInstance():replaceScene(cc.TransitionFade:create(0.2, next))
    local events, prize = scene:getEventDispatcher(), {}
    events:addCustomEventListener("won", function(event) print(event:getUserData() == prize) end)
    events:dispatchCustomEvent("won", prize)
    cc.AudioEngine:setEffectsVolume(0.5)
    print(cc.SimpleAudioEngine:getInstance():getEffectsVolume())
    return next
  `);
  step({ seconds: 1 });
  expect(director.getRunningScene()).toBe(next);
  expect(run('return sprite:getSpriteFrame() == frames[2]')).toBe(true);
  expect(printed).toEqual(['true', '0.5']);
});

test('data comes back from Lua as it went in', async () => {
  const { lua } = await luaGame();
  const key = fc.string({ unit: 'grapheme' }).filter((name) => name !== '__proto__');
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.string({ unit: 'binary', size: 'medium' }),
      fc.double().filter((number) => !Object.is(number, -0)),
      fc.maxSafeInteger(),
      fc.boolean(),
      fc.array(tie('data')),
      fc.dictionary(key, tie('data'), { minKeys: 1 }),
    ),
  }));
  const roundTrip = (value) => {
    lua.setGlobal('value', value);
    expect(lua.getGlobal('value')).toEqual(value);
  };
  fc.assert(fc.property(data, roundTrip), { seed: 6, numRuns: 200 });
});

test("math.random draws on the director's numbers", async () => {
  const draws = async (seed) =>
    (await luaGame({ seed })).run(`
      local all = {}
      for i = 1, 200 do all[i] = math.random(3, 6) end
      return all
    `);
  const first = await draws(5);
  expect(new Set(first)).toEqual(new Set([3, 4, 5, 6]));
  expect(await draws(5)).toEqual(first);
  expect(await draws(6)).not.toEqual(first);
});

test('a script pools nodes, and pauses a tree', async () => {
  const { run, step } = await luaGame();
  run(`
    updates = 0
    pool = cc.NodePool:create(function()
      local node = cc.Node:create()
      node:onUpdate(function() updates = updates + 1 end)
      return node
    end)
    local first = pool:get():addTo(scene)
    pool:put(first)
    assert(pool:get():addTo(scene) == first)`);
  step();
  run('cc.pauseTree(scene)');
  step();
  expect(run('return { updates, cc.isTreePaused(scene) }')).toEqual([1, true]);
});
