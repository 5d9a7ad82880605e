import type { Director } from '../../index.ts';
import { Values } from '../../lua/bridge/values.ts';
import type { LuaError } from '../../lua/error.ts';
import type { FileSystem } from '../files/file-system.ts';
import type { State51 } from '../luajit/state.ts';

export type { Values };

export interface BindingOptions {
  director: Director;
  files: FileSystem;
  report: (error: LuaError) => void;
}

/** Defines `cc`. @returns What moves values between the languages. */
export function installBindings(state: State51, _options: BindingOptions): Promise<Values> {
  state.protect((L) => {
    state.pushChunk('cc = {}', '[copra bindings]');
    state.c.lua_call(L, 0, 0);
  });
  return Promise.resolve(new Values(state));
}
