/** Other people's libraries, which came in the old engine's folder and are still taken from there. */
import { runScripts } from '../assets/scripts.ts';
import { path } from '../base/path.ts';
import { warnOnce } from '../lenient/warn.ts';
import type { Config } from './config.ts';

/** By the name of its module in `project.json`. The module `external` has them all. */
const LIBRARIES = {
  box2d: 'external/box2d/box2d.js',
  socketio: 'external/socketio/socket.io.min.js',
};

function librariesOf({ modules = [], engineDir }: Config): string[] {
  if (!engineDir) return [];
  return Object.entries(LIBRARIES)
    .filter(([name]) => modules.includes(name) || modules.includes('external'))
    .map(([, file]) => path.join(engineDir, file));
}

/** Many games list a library that they never call, so one that is missing only gives a warning. */
export async function loadLibraries(config: Config): Promise<void> {
  const warn = ({ message }: Error): void => warnOnce(message);
  await Promise.all(librariesOf(config).map((url) => runScripts([url]).catch(warn)));
}
