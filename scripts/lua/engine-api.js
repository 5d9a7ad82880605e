// What a script of `copra/lua` may use: the engine's own classes, as far as their values can cross.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { checker, isHidden, M, moduleOf, partsOf, program, S, SOURCE, T, typeOf } from './types.js';

/** Scripts may make these and their subclasses. */
const MADE = `Node Action Component EventListener EventCustom Animation AnimationFrame SpriteFrame
  Random Scheduler ActionManager NodePool`.split(/\s+/);
/** Scripts may use these when the engine hands one over. */
const MET = `Director Input EventDispatcher Event Touch Controller Texture2D BitmapFont Mat4
  AudioEngine`.split(/\s+/);
/** These cross as plain tables. */
const COPIED = 'Vec2 Vec3 Size Rect Color3B Color4B'.split(' ');

const PRIMITIVE = T.StringLike | T.NumberLike | T.BooleanLike | T.VoidLike | T.Null | T.Never;
const OPAQUE = T.Unknown | T.NonPrimitive;
const GENERIC = T.TypeParameter | T.Conditional | T.Substitution;

const instanceOf = (symbol) => checker.getDeclaredTypeOfSymbol(symbol);
const isClass = (symbol) => symbol?.flags & S.Class;
const modifiers = (symbol) => ts.getCombinedModifierFlags(symbol.declarations[0]);

function ancestry(symbol) {
  const base = instanceOf(symbol).getBaseTypes()?.[0]?.symbol;
  return [symbol, ...(isClass(base) ? ancestry(base) : [])];
}
const descends = (symbol, roots) => ancestry(symbol).some(({ name }) => roots.includes(name));

const entryModule = moduleOf('index.ts');
const exported = checker
  .getExportsOfModule(entryModule)
  .map((symbol) => (symbol.flags & S.Alias ? checker.getAliasedSymbol(symbol) : symbol));
const classes = exported.filter((it) => isClass(it) && descends(it, [...MADE, ...MET]));

const isList = (type) =>
  checker.isArrayType(type) ||
  checker.isTupleType(type) ||
  ['Iterable', 'ArrayLike'].includes(type.symbol?.name);
const isPlatform = (type) =>
  type.symbol?.flags & S.Interface &&
  program.isSourceFileDefaultLibrary(type.symbol.declarations[0].getSourceFile()) &&
  !isList(type);
/** A generic type stands for its constraint. */
const resolved = (type) =>
  type.flags & GENERIC ? (checker.getBaseConstraintOfType(type) ?? checker.getUnknownType()) : type;

/** Whether a value can pass between the languages. A view, a promise or a buffer cannot. */
function crosses(type, path = []) {
  if (path.includes(type) || type.flags & (PRIMITIVE | OPAQUE)) return true;
  const passes = (part) => crosses(part, [...path, type]);
  if (type.flags & GENERIC) return passes(resolved(type));
  if (type.isIntersection()) return type.types.every(passes);
  if (type.isUnion()) {
    // One form is enough. But where a URL or a File would do, a string is an address.
    const forms = type.types.filter(({ flags }) => !(flags & (T.VoidLike | T.Null)));
    return !forms.some(isPlatform) && (forms.length === 0 || forms.some(passes));
  }
  if (!(type.flags & T.Object) || isPlatform(type)) return false;
  if (isList(type)) return checker.getTypeArguments(type).slice(0, lengthOf(type)).every(passes);
  if (isClass(type.symbol)) return classes.includes(type.symbol) || descends(type.symbol, COPIED);
  if (type.getConstructSignatures().length > 0) return false;
  const parts = [
    ...type.getCallSignatures().flatMap((it) => [...it.parameters.map(typeOf), it.getReturnType()]),
    ...type.getProperties().map(typeOf),
    ...checker.getIndexInfosOfType(type).map((index) => index.type),
  ];
  const isMetBy = (symbol) => checker.isTypeAssignableTo(instanceOf(symbol), type);
  return parts.every(passes) || classes.some(isMetBy);
}

const lengthOf = (list) => (checker.isTupleType(list) ? list.target.elementFlags.length : 1);

function kindOf(type) {
  if (partsOf(type).some((part) => resolved(part).flags & OPAQUE)) return 'r';
  return partsOf(type).some((part) => part.flags & T.Null) ? 'n' : 'v';
}

/** A rest parameter that only says whether one argument is optional is that argument. */
function restKindOf(type) {
  const forms = partsOf(resolved(type));
  const isSingle = forms.every((form) => checker.isTupleType(form) && lengthOf(form) === 1);
  return isSingle && kindOf(checker.getTypeArguments(forms[0])[0]) === 'r' ? 'r' : '+';
}

/** See `Parameters` in src/lua/bridge/binding.ts. Undefined if a script cannot make the call. */
function parametersOf(signature) {
  if (signature.declaration && isHidden(signature.declaration)) return undefined;
  if (!crosses(signature.getReturnType())) return undefined;
  let kinds = '';
  for (const parameter of signature.parameters) {
    const [type, node] = [typeOf(parameter), parameter.valueDeclaration];
    if (!crosses(type)) return checker.isOptionalParameter(node) ? kinds : undefined;
    kinds += node.dotDotDotToken ? restKindOf(type) : kindOf(type);
  }
  return kinds;
}

/** Of overloads, the longest. A script must be able to make them all. */
function longest(signatures) {
  const forms = signatures.map(parametersOf);
  return forms.includes(undefined) ? undefined : forms.sort((a, b) => b.length - a.length)[0];
}

/** An override is hidden if what it overrides is. */
function publicMembers(symbol, side) {
  const hides = (name) => (owner) => side(owner).getProperty(name)?.declarations.some(isHidden);
  return side(symbol)
    .getProperties()
    .filter(({ name }) => /^[a-z]\w*$/i.test(name) && name !== 'prototype')
    .filter(({ name }) => !ancestry(symbol).some(hides(name)));
}

function methodsOf(symbol, side) {
  const methods = publicMembers(symbol, side).filter(({ flags }) => flags & S.Method);
  return Object.fromEntries(
    methods.map((it) => [it.name, longest(typeOf(it).getCallSignatures())]),
  );
}

const isData = (symbol) => !(symbol.flags & S.Method) && crosses(typeOf(symbol));
const isFixed = (it) =>
  it.flags & S.Accessor ? !(it.flags & S.SetAccessor) : modifiers(it) & M.Readonly;

function bind(symbol) {
  const base = ancestry(symbol).find((it) => it !== symbol && classes.includes(it));
  const inherited = base ? methodsOf(base, instanceOf) : {};
  const methods = Object.entries(methodsOf(symbol, instanceOf));
  const { create: _, ...statics } = methodsOf(symbol, typeOf);
  const isValue = typeOf(entryModule).getProperty(symbol.name);
  const isMade = isValue && descends(symbol, MADE) && !(modifiers(symbol) & M.Abstract);
  // As in Cocos, every field of a node is the script's own.
  const fields = descends(symbol, ['Node']) ? [] : publicMembers(symbol, instanceOf).filter(isData);
  const binding = {
    create: isMade ? longest(typeOf(symbol).getConstructSignatures()) : undefined,
    methods: Object.fromEntries(methods.filter(([name, kinds]) => inherited[name] !== kinds)),
    statics,
    constants: publicMembers(symbol, typeOf)
      .filter((it) => isData(it) && isFixed(it))
      .map(({ name }) => name),
    fields: Object.fromEntries(
      fields.map((it) => [it.name, isFixed(it) ? '' : kindOf(typeOf(it))]),
    ),
  };
  return `  ${symbol.name}: { type: ${symbol.name}, ${JSON.stringify(binding).slice(1)},`;
}

const constants = exported.filter(
  (it) => it.flags & S.Variable && isData(it) && typeOf(it).getCallSignatures().length === 0,
);
const copied = exported.filter(({ name }) => COPIED.includes(name));
const names = (symbols) => symbols.map(({ name }) => name).join(', ');
const importOf = ({ name, declarations }) => {
  const path = relative(
    join(SOURCE, 'lua/generated'),
    declarations[0].getSourceFile().fileName,
  ).replaceAll('\\', '/');
  return `import { ${name} } from '${path}';`;
};

export const ENGINE_API = [
  `import type { Binding, Class } from '../bridge/binding.ts';`,
  ...[...classes, ...constants, ...copied].map(importOf),
  `export const COPIED: readonly Class[] = [${names(copied)}];`,
  `export const CONSTANTS: object = { ${names(constants)} };`,
  'export const BINDINGS: Readonly<Record<string, Binding>> = {',
  ...classes.map(bind),
  '};',
];
