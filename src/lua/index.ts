/**
 * Scripts in Lua 5.4, in a sandbox.
 * @module copra/lua
 */
export { LuaTable } from './bridge/callbacks.ts';
export { LuaEngine, type LuaOptions, type LuaStats } from './engine.ts';
export { LuaError } from './error.ts';
