import { SimulatedPlayer } from 'copra';
import { expect, test } from 'vitest';
import { playLua } from './support.js';

/** Stands in for the framework: it hears of every touch, and logs it. */
const FILES = {
  'src/framework/init.lua': `
    function cc.Node:EventDispatcher(kind, event)
      if kind == 2 or self.watches then print(self:getName() .. " " .. event.phase .. " " .. event.name) end
      last = event
      return not self.refuses
    end

    function box(name, parent, x, size)
      local node = cc.Node:create()
      node:setName(name)
      node:setPosition(x, 0)
      node:setContentSize(size, size)
      tolua.getcfunction(node, "setTouchEnabled")(node, true)
      parent:addChild(node)
      return node
    end`,
  'src/main.lua': `
    require "framework.init"
    scene = cc.Scene:create()
    cc.Director:getInstance():runWithScene(scene)`,
};

async function quick(source) {
  const { run, step, director, printed } = await playLua(FILES);
  run(source);
  step();
  const player = new SimulatedPlayer(director);
  const heard = (act) => (act(player), step(), printed.splice(0));
  return { run, heard, tap: (x, y = 5) => heard(() => player.tap({ x, y })) };
}

const both = (name) => [`${name} targeting began`, `${name} targeting ended`];

test('a touch goes to the node in front, and on to those behind unless it is swallowed', async () => {
  const { run, tap } = await quick(`
    front, back = box("front", scene, 0, 50), box("back", scene, 0, 100)
    front:setLocalZOrder(1)`);
  expect(tap(20)).toEqual(both('front'));
  expect(tap(70)).toEqual(both('back'));
  run('front:setTouchSwallowEnabled(false)');
  expect(tap(20).slice(0, 2)).toEqual(['front targeting began', 'back targeting began']);
  run('front:setVisible(false)');
  expect(tap(20)).toEqual(both('back'));
});

test("a node's area is the box of all that it shows", async () => {
  const { run, tap } = await quick(`
    group = box("group", scene, 100, 0)
    group:setScale(2)
    child = box("child", group, 50, 10)
    child:setTouchEnabled(false)`);
  expect(run('return group:getCascadeBoundingBox()')).toEqual({
    x: 200,
    y: 0,
    width: 20,
    height: 20,
  });
  expect([tap(150), tap(210)]).toEqual([[], both('group')]);
});

test('ancestors capture a touch first, and can refuse it', async () => {
  const { run, tap } = await quick(`
    box("behind", scene, 0, 100)
    list = box("list", scene, 0, 0)
    list.watches = true
    list:setTouchEnabled(false)
    box("item", list, 0, 50)`);
  expect(tap(20).slice(0, 2)).toEqual(['list capturing began', 'item targeting began']);
  run('list.refuses = true');
  expect(tap(20)).toEqual(['list capturing began', ...both('behind')]);
  run('list:setTouchCaptureEnabled(false)');
  expect(tap(20)).toEqual(both('behind'));
});

test('a node that takes all touches hears fingers come and go', async () => {
  const { run, heard } = await quick('box("pad", scene, 0, 100):setTouchMode(0)');
  const names = heard((player) => {
    player.press({ x: 10, y: 10 }, 0);
    player.press({ x: 500, y: 20 }, 1);
    player.release(0);
    player.release(1);
  });
  expect(names.map((line) => line.split(' ')[2])).toEqual(['began', 'added', 'removed', 'ended']);
  expect(run('local id, point = next(last.points) return id == point.id and point.x')).toBeCloseTo(
    500,
  );
});

test('crypto gives the published digests, and only the right key opens a text', async () => {
  const { run } = await playLua(FILES);
  expect(run('return cc.Crypto:MD5("abc", false)')).toBe('900150983cd24fb0d6963f7d28e17f72');
  run('sealed = cc.Crypto:encryptXXTEA("Hello World! 你好，中国！", 0, "1234567890", 0)');
  expect(run('return cc.Crypto:encodeBase64(sealed)')).toBe(
    'QncB1C0rHQoZ1eRiPM4dsZtRi9pNrp7sqvX76cFXvrrIHXL6',
  );
  expect(run('return cc.Crypto:decryptXXTEA(sealed, 0, "1234567890", 0)')).toBe(
    'Hello World! 你好，中国！',
  );
  expect(run('return cc.Crypto:decryptXXTEA(sealed, 0, "wrong", 0)')).toBeUndefined();
});
