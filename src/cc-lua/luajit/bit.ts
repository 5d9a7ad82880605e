/** LuaJIT's `bit`. JavaScript's operators work on the same signed 32 bits. */
import type { Native } from '../../lua/vm/state.ts';
import type { State51 } from './state.ts';

const UNARY: Record<string, (x: number) => number> = {
  tobit: (x) => x | 0,
  bnot: (x) => ~x,
  bswap: (x) => (x >>> 24) | ((x >> 8) & 0xff_00) | ((x & 0xff_00) << 8) | (x << 24),
};

const SHIFTS: Record<string, (x: number, places: number) => number> = {
  lshift: (x, places) => x << places,
  rshift: (x, places) => (x >>> places) | 0,
  arshift: (x, places) => x >> places,
  rol: (x, places) => (x << places) | (x >>> -places),
  ror: (x, places) => (x >>> places) | (x << -places),
};

const FOLDS: Record<string, (x: number, y: number) => number> = {
  band: (x, y) => x & y,
  bor: (x, y) => x | y,
  bxor: (x, y) => x ^ y,
};

export function bitLibrary({ c }: State51): Record<string, Native> {
  const at = c.luaL_checknumber;
  const natives: Record<string, Native> = {};
  const define = (name: string, result: (L: number) => number): void => {
    natives[name] = (L) => (c.lua_pushnumber(L, result(L)), 1);
  };
  for (const [name, apply] of Object.entries(UNARY)) define(name, (L) => apply(at(L, 1)));
  for (const [name, shift] of Object.entries(SHIFTS))
    define(name, (L) => shift(at(L, 1), at(L, 2)));
  for (const [name, fold] of Object.entries(FOLDS)) {
    define(name, (L) => {
      let result = at(L, 1) | 0;
      for (let nth = c.lua_gettop(L); nth > 1; nth--) result = fold(result, at(L, nth));
      return result;
    });
  }
  return natives;
}
