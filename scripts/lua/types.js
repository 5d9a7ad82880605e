// Reads the engine's types, since only they say what is public.
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../run.js';

export const SOURCE = join(ROOT, 'src');
/** The modules that define the classes of ported games. */
export const PARTS = ['core.ts', 'physics/index.ts', 'studio/index.ts', 'spine.ts'].map(
  (file) => `cc-lua/bindings/${file}`,
);

export const program = ts.createProgram(
  ['index.ts', ...PARTS].map((file) => join(SOURCE, file)),
  { strict: true, module: ts.ModuleKind.NodeNext, types: [] },
);
export const checker = program.getTypeChecker();
export const { TypeFlags: T, SymbolFlags: S, ModifierFlags: M } = ts;

export const moduleOf = (file) =>
  checker.getSymbolAtLocation(program.getSourceFile(join(SOURCE, file)));
export const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
export const partsOf = (type) => (type.isUnion() ? type.types : [type]);
export const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & M.NonPublicAccessibilityModifier ||
  ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');
