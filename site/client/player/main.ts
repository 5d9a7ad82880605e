// Runs the example that the address names, in a page like that of a new project.
import { fetchJson } from '../addresses.ts';
import { find, make } from '../dom.ts';
import { faultOf } from './faults.ts';
import type { Fault, Files, HostFrame, Program } from './host.ts';
import { link } from './linker.ts';

const host = (frameElement as HostFrame | null)?.copraHost;
let files: Files = {};
let modules = new Map<string, string>();

function showAlone({ message, place }: Fault): void {
  const text = place ? `${place.file}, line ${place.line}: ${message}` : message;
  const box = make('pre', { role: 'alert' }, text);
  box.style.cssText = 'position: fixed; inset: 0 0 auto; padding: 1em; white-space: pre-wrap';
  document.body.append(box);
}

/** The engine keeps arrows and Space from scrolling a page only while its canvas has the focus. */
function focusCanvas(): void {
  if (document.hasFocus() && document.activeElement === document.body)
    find('canvas').focus({ preventScroll: true, focusVisible: false });
}

async function play(name: string): Promise<void> {
  const program = await fetchJson<Program>(`examples/programs/${name}.json`).catch(
    (cause: unknown) => {
      throw new Error(`The example "${name}" could not be loaded.`, { cause });
    },
  );
  document.title = `${program.title} · copra`;
  files = host?.files ?? program.files;
  modules = await link(files, find('meta[name=entries]').getAttribute('content')!.split(' '));
  await import(/* @vite-ignore */ modules.get('main.ts')!);
  focusCanvas();
  host?.onState('running');
}

function fail(event: ErrorEvent): void {
  host?.onState('failed');
  (host?.onFault ?? showAlone)(faultOf(event, files, modules));
}

// Only the first, since a mistake in a frame comes again in every frame.
addEventListener('error', fail, { once: true });
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});
addEventListener('focus', focusCanvas);
play(location.search.slice(1)).catch(reportError);
