/** Runs the Lua games of Cocos2d-x. `copra port` puts it in a page. */
export { LuaError } from '../lua/error.ts';
export { tokensOf } from './luajit/tokens.ts';
export { LuaGame, type LuaGameOptions } from './game.ts';
