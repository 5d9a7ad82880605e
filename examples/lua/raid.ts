/** A game written wholly in Lua. Drag or use the arrow keys; the ship fires by itself. The slider reloads a script as you play. */
import { assets } from 'copra';
import { LuaEngine } from 'copra/lua';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';
import main from './raid/main.lua?raw';
import raider from './raid/raider.lua?raw';
import ship from './raid/ship.lua?raw';

export default async function ({ director, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const scripts = { 'main.lua': main, 'raider.lua': raider, 'ship.lua': ship };
  const lua = await LuaEngine.create({ director, scripts });
  lua.require('main');

  panel.slider('sway', 0, 300, 60, (points) => {
    lua.reload('raider', raider.replace('SWAY = 60', `SWAY = ${points}`));
  });
}
