import { plainValueOf } from '../../formats/plist/dict.ts';
import { parsePlistValue } from '../../formats/plist/plist.ts';
import { readBytes } from '../luajit/state.ts';
import type { Runtime } from '../runtime.ts';

/** Defines `require`'s search, `io` and `cc.FileUtils`. */
export function installFiles(runtime: Runtime): void {
  const { state, files } = runtime;
  const host = {
    find: (name = '') => files.find(String(name)),
    setSearch: files.setSearch.bind(files),
    list: files.list.bind(files),
    makeFolder: files.makeFolder.bind(files),
    remove: files.remove.bind(files),
    readList: (path: string) => plainValueOf(parsePlistValue(files.read(path)!)),
    afterFrame: runtime.afterFrame,
    read: runtime.native(() => {
      const bytes = files.read(state.readString(1));
      return bytes ? (state.pushBytes(bytes), 1) : 0;
    }),
    write: runtime.native((L) => {
      const isStored = files.write(state.readString(1), readBytes(state, 2));
      state.c.lua_pushboolean(L, Number(isStored));
      return 1;
    }),
  };
  for (const name of ['require', 'io', 'file-utils']) runtime.runLibrary(`files/${name}`, host);
}
