/** The functions that Lua calls for the members of a class. */
import { type Implementation, make } from '../../../cc/base/class.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import type { Callable, Parameters } from '../../../lua/bridge/binding.ts';
import type { Values } from '../../../lua/bridge/values.ts';
import type { Native } from '../../../lua/vm/state.ts';
import { MEMBERS } from '../../generated/api.ts';
import { type Definition, Results } from './definition.ts';

type Members = Record<string, Callable | undefined>;

/** @param type Of the class that gets them. @returns Each with its name. */
export function nativesOf(
  values: Values,
  name: string,
  definition: Definition,
  type: object,
  isInstance: (self: object) => boolean,
): [string, Native][] {
  const { state, links } = values;
  const { own } = definition;
  const { methods, statics } = MEMBERS[definition.type ? name : `${name}+`];
  const functions: Members = { ...defaultStatics(type), ...(own.statics as Members) };
  const read = (parameters: Parameters): unknown[] =>
    own.convert
      ? values.readArguments(2, parameters).map(own.convert)
      : values.readArguments(2, parameters);

  function method(key: string, parameters: Parameters): Native {
    const replacement = (own.methods as Members | undefined)?.[key];
    const isGetter = key.startsWith('get');
    return (L) => {
      const self = links.twinAt(1);
      if (!self || !isInstance(self))
        throw new TypeError(`${key}: expected a ${name} as self. Call it as object:${key}(…).`);
      const count = call(values, replacement ?? (self as Members)[key]!, self, read(parameters));
      if (count > 0 || isGetter) return count || values.push(null);
      // What gives nothing gives its object, so that calls can be chained.
      state.c.lua_settop(L, 1);
      return 1;
    };
  }

  function classFunction(key: string, parameters: Parameters): Native {
    const target = functions[key] ?? (type as Members)[key]!;
    return () => call(values, target, type, read(parameters)) || values.push(null);
  }

  const untyped = Object.fromEntries(own.untyped?.split(/\s+/).map((key) => [key, '+']) ?? []);
  const natives = [
    ...Object.entries({ ...untyped, ...methods }).map(([key, kinds]) => [key, method(key, kinds)]),
    ...Object.entries(statics).map(([key, kinds]) => [key, classFunction(key, kinds)]),
  ] as [string, Native][];
  if (statics.create) natives.push(['new', classFunction('create', statics.create)]);
  return natives;
}

/**
 * tolua raised an error for a wrong type. After any other mistake, a released game went on.
 * @returns How many results it pushed.
 */
function call(values: Values, target: Callable, self: object, args: unknown[]): number {
  const { state } = values;
  let result: unknown;
  try {
    result = target.apply(self, args);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof TypeError || state.interpreter.crash)
      throw error;
    state.c.luaL_where(state.L, 1);
    warnOnce(state.readString(-1) + error.message);
  }
  if (result === undefined) return 0;
  if (!(result instanceof Results)) return values.push(result);
  for (const value of result.values) values.push(value);
  return result.values.length;
}

function defaultStatics(type: object): Members {
  if (typeof type !== 'function') return { getInstance: () => type };
  if (!('ctor' in type.prototype)) return {};
  return { create: (...args) => make(type as Implementation, ...(args as never[])) };
}
