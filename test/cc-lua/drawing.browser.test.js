import { expect, test } from 'vitest';
import { LuaGame } from '../../src/cc-lua/index.ts';
import { browserGame, expectColor } from '../support/browser.js';
import { EMPTY_GAME } from './scene.js';

async function orangeSquare() {
  const canvas = new OffscreenCanvas(20, 20);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'rgb(200 100 0)' }).fillRect(0, 0, 20, 20);
  return canvas.convertToBlob();
}

/** Runs the source in a game that has `square.png`. */
async function draw(source, scripts = {}) {
  const { director, picture } = browserGame();
  const contents = { ...EMPTY_GAME, ...scripts, 'res/square.png': await orangeSquare() };
  const files = new Map();
  for (const [path, content] of Object.entries(contents))
    files.set(path, new Uint8Array(await new Response(content).arrayBuffer()));
  const frameSize = { width: 200, height: 200 };
  const game = await LuaGame.create({ director, files, frameSize, name: 'test' });
  game.run('require "main"');
  game.run(source);
  return { picture, run: (more) => game.run(more) };
}

test("a game's shader colours one sprite, by a uniform that it can change", async () => {
  const { picture, run } = await draw(
    `local program = cc.GLProgram:createWithFilenames("plain.vsh", "blue.fsh")
    state = cc.GLProgramState:getOrCreateWithGLProgram(program)
    state:setUniformFloat("u_blue", 1)
    for i = 1, 2 do
      local sprite = cc.Sprite:create("square.png")
      sprite:setPosition(50 * i, 50)
      if i == 1 then sprite:setGLProgramState(state) end
      scene:addChild(sprite)
    end`,
    {
      'res/blue.fsh': `
        varying vec2 v_texCoord;
        uniform float u_blue;
        void main() { gl_FragColor = vec4(texture2D(CC_Texture0, v_texCoord).rg, u_blue, 1.0); }`,
    },
  );
  await expect.poll(() => picture().at(50, 50)).toEqual([200, 100, 255, 255]);
  expectColor(picture().at(100, 50), [200, 100, 0]);
  run('state:setUniformFloat("u_blue", 0.2)');
  expectColor(picture().at(50, 50), [200, 100, 51]);
});

test('a render texture keeps what was drawn into it, even a picture that is new', async () => {
  const { picture } = await draw(`
    local canvas = cc.RenderTexture:create(100, 100)
    canvas:setPosition(50, 50)
    scene:addChild(canvas)
    local brush = cc.Sprite:create("square.png")
    canvas:beginWithClear(0, 0, 1, 1)
    for _, x in ipairs({ 20, 80 }) do
      brush:setPosition(x, 20)
      brush:visit()
    end
    canvas:endToLua()`);
  await expect.poll(() => picture().at(20, 20)).toEqual([200, 100, 0, 255]);
  expectColor(picture().at(80, 20), [200, 100, 0]);
  expectColor(picture().at(20, 80), [0, 0, 255]);
});

test("Quick's colour filters apply in order, until they are cleared", async () => {
  const { picture, run } = await draw(
    `sprite = cc.FilteredSpriteWithMulti:create("square.png")
    sprite:setFilters({ cc.GrayFilter:create(1, 0, 0), cc.RGBFilter:create(0.5, 1, 1) })
    sprite:setPosition(50, 50)
    scene:addChild(sprite)`,
    { 'src/framework/init.lua': '' },
  );
  await expect.poll(() => picture().at(50, 50)).toEqual([100, 200, 200, 255]);
  run('sprite:clearFilter()');
  await expect.poll(() => picture().at(50, 50)).toEqual([200, 100, 0, 255]);
});
