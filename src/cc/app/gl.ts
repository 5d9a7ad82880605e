/**
 * What games reach as `gl`. Drawing with the real context would upset copra's, so this has only the
 * constants, and sets the uniforms of a `cc.GLProgram`.
 */
import type * as copra from '../../index.ts';
import { unsupported } from '../lenient/warn.ts';

interface Location {
  program: { setUniform(name: string, ...values: unknown[]): void };
  name: string;
}

function standInFor(context: WebGL2RenderingContext): object {
  const own = {
    // A string, so that the program's own setters take it too.
    getUniformLocation: (program: Location['program'], name: string): Location =>
      Object.assign(Object(name), { program, name }),
    getParameter: (name: number): unknown => context.getParameter(name),
    getError: (): number => 0,
  };
  return new Proxy(own, {
    get(_own, key: string): unknown {
      if (key in own) return Reflect.get(own, key);
      const member: unknown = Reflect.get(context, key);
      if (typeof member !== 'function') return member;
      if (!key.startsWith('uniform')) return () => unsupported(`gl.${key}`);
      return (at: Location | null, ...values: unknown[]) =>
        at?.program?.setUniform(at.name, ...values.filter((value) => typeof value !== 'boolean'));
    },
  });
}

/** Games ask the canvas for the context that the old engine had, to change a setting on it. */
export function offerOldContexts({ canvas }: copra.WebGLView): void {
  const gl = standInFor(canvas.getContext('webgl2')!);
  const getContext = canvas.getContext.bind(canvas);
  const spare = document.createElement('canvas');
  Object.assign(canvas, {
    getContext: (kind: string): unknown =>
      kind === '2d' ? spare.getContext(kind) : kind.endsWith('webgl') ? gl : getContext(kind),
  });
}
