// `cc`, `ccui`, `ccs` and `sp` are objects, which TypeDoc would show as one long type each.
import { ReflectionKind, TypeScript as ts, UnknownType } from 'typedoc';

const { Class, Function: FunctionFlag, Variable } = ts.SymbolFlags;

export function isNamespace({ flags, valueDeclaration }) {
  return Boolean(flags & Variable && valueDeclaration.type?.getText().includes('Namespace<'));
}

/** The class or function behind a member, or the class of which it is the instance. */
function unwrap(checker, member) {
  const type = checker.getTypeOfSymbol(member);
  const prototype = type.getConstructSignatures().length > 0 && type.getProperty('prototype');
  const { symbol } = prototype ? checker.getTypeOfSymbol(prototype) : type;
  // What a factory makes has one symbol for all that it makes.
  const isDeclared =
    symbol?.flags & (Class | FunctionFlag) && ts.isSourceFile(symbol.valueDeclaration.parent);
  if (!isDeclared) return { member, type, symbol: member };
  return { member, type, symbol, isInstance: !prototype && Boolean(symbol.flags & Class) };
}

/**
 * Node is first, so that what all nodes share is described there. Instances and other
 * names of a class are last.
 */
export function membersOf(checker, namespace) {
  const rank = ({ member, symbol }) =>
    member.name === 'Node' ? -1 : Number(member.name !== symbol.name);
  return checker
    .getTypeOfSymbol(namespace)
    .getProperties()
    .map((member) => unwrap(checker, member))
    .sort((a, b) => rank(a) - rank(b));
}

/** An action and its short form come from a factory, so only their signatures can be told. */
function convertSignature(context, member, signature, prefix) {
  const { checker } = context;
  const text = checker.signatureToString(signature, undefined, ts.TypeFormatFlags.NoTruncation);
  const reflection = context.createDeclarationReflection(ReflectionKind.Variable, member);
  reflection.type = new UnknownType(prefix + text.replace(/\): (\w+)( & .*)?$/, ') => $1'));
  context.finalizeDeclarationReflection(reflection);
}

export function convertNamespace(parent, namespace, members) {
  const reflection = parent.createDeclarationReflection(ReflectionKind.Namespace, namespace);
  parent.finalizeDeclarationReflection(reflection);
  const context = parent.withScope(reflection);
  for (const { member, type, symbol, isInstance } of members) {
    const [[call], [construct]] = [type.getCallSignatures(), type.getConstructSignatures()];
    if (symbol === member && (call || construct)) {
      convertSignature(context, member, construct ?? call, construct ? 'new ' : '');
    } else if (isInstance && context.getReflectionFromSymbol(symbol)) {
      context.converter.convertSymbol(context, member);
    } else {
      context.converter.convertSymbol(context, symbol, member);
      if (isInstance) reflection.getChildByName([member.name]).isInstance = true;
    }
  }
}
