/** What Cocos2d-x's C++ binding gave a game: `tolua`, and the classes of `cc`, `ccui`, `ccs` and `sp`. */
import { unsupported } from '../../cc/lenient/warn.ts';
import type { Callable } from '../../lua/bridge/binding.ts';
import type { Report } from '../../lua/bridge/callbacks.ts';
import { makeComponent } from '../../lua/bridge/component.ts';
import { Reviews } from '../../lua/bridge/reviews.ts';
import { Values as AnyValues } from '../../lua/bridge/values.ts';
import type { State51 } from '../luajit/state.ts';
import type { Runtime } from '../runtime.ts';
import { ToluaClasses } from './bridge/classes.ts';
import { type Framework, setFramework } from './bridge/framework.ts';
import { isReleased, serialOf } from './cc/ref.ts';
import { emptyCaches } from './cc/textures.ts';
import { namespaces } from './core.ts';
import { loadParts } from './parts.ts';

export type Values = AnyValues<ToluaClasses>;

/** @param report Takes each error in a callback. As in Cocos, the engine then goes on. */
export function createValues(state: State51, report: Report): Values {
  return new AnyValues(state, ToluaClasses, report);
}

/** @param project The game's files, which say what parts it needs. */
export async function installBindings(
  runtime: Runtime,
  project: ReadonlyMap<string, Uint8Array>,
  version: string | undefined,
): Promise<void> {
  const { values, director, files } = runtime;
  const parts = await loadParts(project);
  emptyCaches();
  runtime.runLibrary('bindings/bridge/tolua', {
    isReleased,
    serialOf,
    connect(declare: Callable, lua: Omit<Framework, 'files' | 'version'>) {
      setFramework({ ...lua, files, version });
      for (const part of [{ namespaces }, ...parts]) values.classes.install(part, declare);
    },
  });
  runtime.runLibrary('bindings/extras', { makeComponent, unsupported });
  const reviews = new Reviews();
  director.on('afterDraw', () => reviews.endFrame(values));
  director.on('destroy', () => values.callbacks.close());
}
