/** lpack, which Quick has built in. Its `cc.utils` needs it to load. */
import { viewOf } from '../../formats/bytes.ts';
import { readBytes } from '../luajit/state.ts';
import type { Runtime } from '../runtime.ts';

/** By lpack's letters, as on a phone of 32 bits. */
const NUMBERS = {
  c: 'Int8',
  b: 'Uint8',
  h: 'Int16',
  H: 'Uint16',
  i: 'Int32',
  I: 'Uint32',
  l: 'Int32',
  L: 'Uint32',
  f: 'Float32',
  d: 'Float64',
  n: 'Float64',
} as const;

export function installPack(runtime: Runtime): void {
  const { state } = runtime;
  const typeAt = (index: number) => NUMBERS[state.readString(index) as keyof typeof NUMBERS];
  const sizes = Object.fromEntries(
    Object.entries(NUMBERS).map(([letter, type]) => [letter, Number(/\d+/.exec(type)) / 8]),
  );
  runtime.runLibrary('system/pack', {
    sizes,
    encode: runtime.native((L) => {
      const bytes = new Uint8Array(sizes[state.readString(1)]);
      const [value, isLittle] = [state.c.luaL_checknumber(L, 2), state.c.lua_toboolean(L, 3)];
      viewOf(bytes)[`set${typeAt(1)}`](0, value, Boolean(isLittle));
      state.pushBytes(bytes);
      return 1;
    }),
    decode: runtime.native((L) => {
      const isLittle = Boolean(state.c.lua_toboolean(L, 3));
      return runtime.values.push(viewOf(readBytes(state, 2))[`get${typeAt(1)}`](0, isLittle));
    }),
  });
}
