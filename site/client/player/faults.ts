import type { Fault, Files } from './host.ts';
import { SourceError } from './linker.ts';

/** Lua puts the place at the start of its message. */
function placeInLua(message: string, files: Files): Fault['place'] {
  for (const [, name, line] of message.matchAll(/([\w/.-]+\.lua)"?\]?:(\d+)/g)) {
    const file = Object.keys(files).find((path) => `/${path}`.endsWith(`/${name}`));
    if (file) return { file, line: Number(line) };
  }
  return undefined;
}

/** The innermost of the program's own lines, since an error often comes from within the engine. */
function placeInStack(stack: string, modules: Map<string, string>): Fault['place'] {
  for (const [, address, line] of stack.matchAll(/(blob:\S+?\/[\w-]{36}):(\d+)/g)) {
    const [file] = [...modules].find((module) => module[1] === address) ?? [];
    if (file) return { file, line: Number(line) };
  }
  return undefined;
}

/** @param modules The address of each file's module. */
export function faultOf(event: ErrorEvent, files: Files, modules: Map<string, string>): Fault {
  const error: unknown = event.error ?? event.message;
  if (error instanceof SourceError) return { message: error.message, place: error.place };
  // An import of a name that is not exported has no stack, and names its module by address.
  const stack = `${error instanceof Error ? error.stack : ''}\n${event.filename}:${event.lineno}`;
  let message = String(error)
    .replace(/^Error: /, '')
    .replace(/[^\s'"]+\/engine\/(\S+)\.js/g, '$1');
  for (const [file, address] of modules) message = message.replaceAll(address, file);
  return { message, place: placeInLua(message, files) ?? placeInStack(stack, modules) };
}
