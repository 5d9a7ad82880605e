import { fileURLToPath } from 'node:url';
import { SimulatedPlayer } from 'copra';
import { describe, expect, test } from 'vitest';
import { art } from '../support/art.js';
import { EMPTY_GAME } from './scene.js';
import { filesIn, playLua } from './support.js';

/** The source is one of the game's scripts, since those say which parts a game loads. */
async function play(source, files = {}, options = {}) {
  const game = await playLua({ ...EMPTY_GAME, ...files, 'src/level.lua': source }, options);
  game.step();
  game.run('require "level"');
  const player = new SimulatedPlayer(game.director);
  /** What the game prints in the given time, and has printed since it was last asked. */
  const heard = (time) => (game.step(time), game.printed.splice(0));
  return { ...game, player, heard };
}

const resources = (...folders) =>
  Object.fromEntries(
    folders.flatMap((folder) =>
      Object.entries(filesIn(fileURLToPath(art(folder)))).map(([name, bytes]) => [
        `res/${folder}/${name}`,
        bytes,
      ]),
    ),
  );

describe('tolua', () => {
  test('an object knows its class and its bases, however it is reached', async () => {
    const { run } = await play('scene:addChild(cc.Sprite:create(), 0, 7)');
    run('found = tolua.cast(scene:getChildByTag(7), "cc.Node")');
    expect(run('return { tolua.type(found), tolua.type(cc.Sprite), tolua.type(1) }')).toEqual([
      'cc.Sprite',
      'class cc.Sprite',
      'number',
    ]);
    expect(run('return tolua.iskindof(found, "cc.Ref")')).toBe(true);
    expect(run('return tolua.iskindof(found, "cc.Layer")')).toBe(false);
  });

  test("a script's fields stay on a node that only the engine holds", async () => {
    const { run, step } = await play(`
      local hero = cc.Node:create()
      hero.lives = 3
      scene:addChild(hero, 0, "hero")`);
    for (let i = 0; i < 3; i++) {
      run('collectgarbage()');
      step({ frames: 100 });
    }
    expect(run('return scene:getChildByName("hero").lives')).toBe(3);
    expect(run('return tolua.getpeer(scene:getChildByName("hero"))')).toEqual({ lives: 3 });
  });

  test("a peer's class overrides a method, and reaches the engine's own", async () => {
    const { run } = await play(`
      local Hero = {}
      function Hero:setPositionX(x) cc.Node.setPositionX(self, math.min(x, 100)) end
      hero, other = cc.Node:create(), cc.Node:create()
      tolua.setpeer(hero, setmetatable({}, { __index = Hero }))
      hero:setPositionX(500)
      other:setPositionX(500)`);
    expect(run('return { hero:getPositionX(), (other:getPosition()) }')).toEqual([100, 500]);
  });

  test('a method added to a class reaches the objects of its subclasses', async () => {
    const { run } = await play(`
      sprite = cc.Sprite:create()
      function cc.Node:hide() self:setVisible(false) return self end`);
    expect(run('return sprite:hide():isVisible()')).toBe(false);
  });

  test('a removed node is null, with its children, unless it was retained', async () => {
    const { run } = await play(`
      gone, child, kept = cc.Node:create(), cc.Node:create(), cc.Node:create()
      gone:addChild(child)
      scene:addChild(gone)
      scene:addChild(kept)
      kept:retain()`);
    const nulls = () =>
      run('return { tolua.isnull(gone), tolua.isnull(child), tolua.isnull(kept) }');
    expect(nulls()).toEqual([false, false, false]);
    run('scene:removeAllChildren()');
    expect(nulls()).toEqual([true, true, false]);
    run('kept:release()');
    expect(nulls()).toEqual([true, true, true]);
  });
});

describe('time and input', () => {
  test('the newest timer runs first, and one can stop itself', async () => {
    const { heard } = await play(`
      local scheduler, once = director:getScheduler()
      scheduler:scheduleScriptFunc(function() print("old") end, 0.1, false)
      once = scheduler:scheduleScriptFunc(function()
        print("new")
        scheduler:unscheduleScriptEntry(once)
      end, 0.1, false)`);
    expect(heard({ seconds: 0.25 })).toEqual(['new', 'old', 'old']);
  });

  test.each([
    ['3.6', 1],
    ['3.17', 3],
  ])('after a long frame, a timer of version %s runs %i times', async (engineVersion, times) => {
    const source = 'director:getScheduler():scheduleScriptFunc(print, 0.03, false)';
    const { heard } = await play(source, {}, { engineVersion });
    heard({ frames: 2, dt: 0.001 });
    expect(heard({ dt: 0.1 })).toHaveLength(times);
  });

  test('a sequence moves a node, and then calls back with it', async () => {
    const { heard } = await play(`
      local node = cc.Node:create()
      scene:addChild(node)
      node:runAction(cc.Sequence:create(
        cc.MoveBy:create(0.2, { x = 30, y = 40 }),
        cc.CallFunc:create(function(target) print(target == node, target:getPosition()) end)))`);
    expect(heard({ seconds: 0.15 })).toEqual([]);
    expect(heard({ seconds: 0.15 })).toEqual(['true\t30\t40']);
  });

  test("touches and keys reach the handlers that the game's own constants name", async () => {
    const { heard, player } = await play(`
      listen(cc.EventListenerTouchOneByOne:create(), {
        EVENT_TOUCH_BEGAN = function(touch) return touch:getLocation().x < 100 end,
        EVENT_TOUCH_ENDED = function(touch) print(("up at %d"):format(touch:getLocation().y + 0.5)) end,
      })
      listen(cc.EventListenerKeyboard:create(), {
        EVENT_KEYBOARD_PRESSED = function(key) print(key == cc.KeyCode.KEY_SPACE) end,
      })`);
    player.tap({ x: 200, y: 10 });
    player.tap({ x: 50, y: 20 });
    player.keyDown('Space');
    expect(heard()).toEqual(['up at 20', 'true']);
  });
});

describe('ccui', () => {
  test('a button sends its touches by number, until it is disabled', async () => {
    const { heard, player, run } = await play(
      `cc.SpriteFrameCache:getInstance():addSpriteFrames("core/sprites.plist")
      button = ccui.Button:create("panel.png", "", "", 1)
      button:setPosition(100, 100)
      button:addTouchEventListener(function(sender, kind) print(sender == button, kind) end)
      scene:addChild(button)`,
      resources('core'),
    );
    player.tap({ x: 100, y: 100 });
    expect(heard()).toEqual(['true\t0', 'true\t2']);
    run('button:setEnabled(false)');
    player.tap({ x: 100, y: 100 });
    expect(heard()).toEqual([]);
  });

  test('a list stacks its items from the top, and counts them from 0', async () => {
    const { run, step } = await play(`
      list = ccui.ListView:create()
      list:setContentSize(100, 100)
      list:setItemsMargin(10)
      for i = 1, 3 do
        local row = ccui.Layout:create()
        row:setContentSize({ width = 100, height = 50 })
        list:pushBackCustomItem(row)
      end
      scene:addChild(list)`);
    step();
    expect(run('return list:getInnerContainerSize().height')).toBe(170);
    expect(
      run('return { list:getItem(0):getPositionY(), list:getItems()[3]:getPositionY() }'),
    ).toEqual([120, 0]);
  });
});

test("CSLoader builds a Studio scene, and its timeline plays a clip with the clip's events", async () => {
  const { run, heard } = await play(
    `root = cc.CSLoader:createNode("studio/title.json")
    timeline = cc.CSLoader:createTimeline("studio/title.json")
    timeline:setFrameEventCallFunc(function(frame) print(frame:getEvent()) end)
    scene:addChild(root)
    root:runAction(timeline)
    timeline:play("enter", false)
    card = cc.utils:findChild(root, "Card")`,
    resources('core', 'studio', 'text'),
  );
  expect(run('return tolua.type(card:getChildByName("Roll"))')).toBe('ccui.Button');
  expect(heard()).toEqual([]);
  expect(run('return card:getPositionY()')).toBeGreaterThan(400);
  expect(heard({ seconds: 1 })).toEqual(['Ready']);
  expect(run('return card:getPositionY()')).toBe(0);
});

test("a skeleton's handlers get its events as tables", async () => {
  const { heard } = await play(
    `sp.EventType = { ANIMATION_COMPLETE = 1, ANIMATION_EVENT = 2 }
    local fish = sp.SkeletonAnimation:create("spine/angler.json", "spine/angler.atlas", 1)
    fish:registerSpineEventHandler(function(event) print(event.eventData.name) end, 2)
    fish:registerSpineEventHandler(function(event) print(event.type, event.animation) end, 1)
    fish:setAnimation(0, "bite", false)
    scene:addChild(fish)`,
    resources('spine'),
  );
  expect(heard({ seconds: 3 })).toEqual(['chomp', 'complete\tbite']);
});

describe('physics', () => {
  const drop = (answer) =>
    play(`
      scene:getPhysicsWorld():setGravity({ x = 0, y = -500 })
      local function add(name, y, body)
        local node = cc.Node:create()
        node:setName(name)
        node:setPosition(100, y)
        node:setPhysicsBody(body)
        body:setContactTestBitmask(1)
        scene:addChild(node)
        return node
      end
      local dead = { density = 1, restitution = 0, friction = 1 }
      add("floor", 0, cc.PhysicsBody:createBox({ width = 200, height = 20 }, dead)):getPhysicsBody():setDynamic(false)
      ball = add("ball", 100, cc.PhysicsBody:createCircle(10, dead))
      listen(cc.EventListenerPhysicsContact:create(), {
        EVENT_PHYSICS_CONTACT_BEGIN = function(contact)
          local a, b = contact:getShapeA():getBody():getNode(), contact:getShapeB():getBody():getNode()
          print((a == ball and b or a):getName())
          ${answer}
        end,
      })`);

  test('a ball lands on the floor, and the game hears of it', async () => {
    const { run, heard } = await drop('return true');
    expect(heard({ seconds: 2 })).toEqual(['floor']);
    expect(Math.abs(run('return ball:getPositionY()') - 20)).toBeLessThan(1);
  });

  test('a contact handler that returns nothing lets the ball through', async () => {
    const { run, heard } = await drop('');
    expect(heard({ seconds: 2 })).toEqual(['floor']);
    expect(run('return ball:getPositionY()')).toBeLessThan(-100);
  });
});
