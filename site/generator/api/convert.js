// Reads the package's entry points with TypeDoc.
import {
  Application,
  Context,
  Converter,
  ReflectionKind,
  TSConfigReader,
  TypeScript as ts,
} from 'typedoc';
import { entryPoints, inRepository } from '../sources.js';
import { convertNamespace, isNamespace, membersOf } from './namespaces.js';

const { Alias, Class, Interface } = ts.SymbolFlags;

function exportsOf(program) {
  const checker = program.getTypeChecker();
  return [...entryPoints().values()]
    .map((file) => checker.getSymbolAtLocation(program.getSourceFile(file)))
    .flatMap((module) => checker.getExportsOfModule(module))
    .map((symbol) => (symbol.flags & Alias ? checker.getAliasedSymbol(symbol) : symbol));
}

/**
 * Returns TypeDoc's project, and a function that lists the members that a class has from others.
 * Those are described once. TypeDoc would repeat them under every subclass, which is most of its
 * time and most of every page, and has no option against that: hence the patch of `shouldIgnore`.
 */
export async function convert() {
  const app = await Application.bootstrap(
    {
      entryPoints: [...entryPoints().values()].map((file) => file.replaceAll('\\', '/')),
      tsconfig: inRepository('tsconfig.json'),
      readme: 'none',
      logLevel: 'Error',
      sort: ['alphabetical'],
      skipErrorChecking: true,
      excludeInternal: true,
      disableSources: true,
    },
    [new TSConfigReader()],
  );

  const exported = new Set();
  const namespaces = new Map();
  /** By its declaration, the class under which a member was first described. */
  const homes = new Map();
  const inherited = new Map();

  function isDescribedElsewhere(context, member) {
    const { checker, scope } = context;
    const declaration = member.declarations?.[0];
    const [owner, self] = [declaration?.parent.symbol, context.getSymbolFromReflection(scope)];
    if (owner === self || !(owner?.flags & (Class | Interface))) return false;
    if (exported.has(owner) || declaration.getSourceFile().isDeclarationFile) return true;
    // Its class is not exported. `cc` mixes such a class into each of its nodes.
    if (scope.parent.kindOf(ReflectionKind.Namespace)) return homes.has(declaration);
    return checker
      .getBaseTypes(checker.getDeclaredTypeOfSymbol(self))
      .some((base) => exported.has(base.symbol) && base.getProperty(member.name));
  }

  const { shouldIgnore } = Context.prototype;
  Context.prototype.shouldIgnore = function (symbol) {
    // Private, or keyed by one of the engine's symbols.
    if (/^(#|__@)/.test(symbol.name)) return true;
    if (namespaces.has(symbol)) {
      app.converter.deferConversion(() => convertNamespace(this, symbol, namespaces.get(symbol)));
      return true;
    }
    if (this.scope.kindOf(ReflectionKind.ClassOrInterface)) {
      if (!inherited.has(this.scope)) inherited.set(this.scope, []);
      if (isDescribedElsewhere(this, symbol)) {
        inherited.get(this.scope).push(symbol);
        return true;
      }
      const declaration = symbol.declarations?.[0];
      if (!homes.has(declaration)) homes.set(declaration, this.scope);
    }
    return shouldIgnore.call(this, symbol);
  };

  app.converter.on(Converter.EVENT_CREATE_PROJECT, ({ programs: [program] }) => {
    for (const symbol of exportsOf(program)) {
      exported.add(symbol);
      if (!isNamespace(symbol)) continue;
      namespaces.set(symbol, membersOf(program.getTypeChecker(), symbol));
      for (const member of namespaces.get(symbol)) exported.add(member.symbol);
    }
  });

  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the source.');
  const inheritedBy = (reflection) =>
    (inherited.get(reflection) ?? [])
      .map(({ name, declarations }) => homes.get(declarations[0])?.getChildByName([name]))
      .filter(Boolean);
  return { project, inheritedBy };
}
