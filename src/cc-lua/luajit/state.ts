import { compileDialect, type Modules } from '../../lua/vm/interpreter.ts';
import { type Limits, State } from '../../lua/vm/state.ts';
import { INTERPRETER } from '../generated/wasm.ts';
import { type CApi51, LUA_51 } from './c-api.ts';

export type State51 = State<CApi51>;

let modules: Promise<Modules<CApi51>> | undefined;

export async function createState(limits: Limits): Promise<State51> {
  return new State(await (modules ??= compileDialect(LUA_51, INTERPRETER)), limits);
}

/** A copy of a string, which need not be text. */
export function readBytes({ c, L, interpreter }: State51, index: number): Uint8Array {
  const start = c.luaL_checklstring(L, index, 0);
  return interpreter.bytes.slice(start, start + c.lua_objlen(L, index));
}
