/**
 * A game in Lua
 *
 * Drag or use the arrow keys; the ship fires by itself. The slider reloads a script while you
 * play.
 */
import { assets, Director, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';
import { LuaEngine } from 'copra/lua';
import main from './raid/main.lua?raw';
import raider from './raid/raider.lua?raw';
import ship from './raid/ship.lua?raw';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 680, height: 640 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const scripts = { 'main.lua': main, 'raider.lua': raider, 'ship.lua': ship };
const lua = await LuaEngine.create({ director, scripts });
lua.require('main');

const panel = new ControlPanel(director);
panel.slider('Sway', 0, 200, 60, (points) => {
  lua.reload('raider', raider.replace('SWAY = 60', `SWAY = ${points}`));
});
