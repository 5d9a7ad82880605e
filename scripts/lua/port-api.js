// What a ported game may use: the members of each definition in src/cc-lua/bindings.
import { checker, isHidden, moduleOf, PARTS, partsOf, T, typeOf } from './types.js';

/**
 * Cocos2d-x had none of these in Lua. A game may use the names for its own fields, and take a value
 * under one to mean that it has set it.
 */
const UNBOUND = new Set(
  `ctor attr on transform boundingBox hitTest draw buildDraw getDirector getNative setNative
  onEnter onEnterTransitionDidFinish onExitTransitionDidStart onExit schedule scheduleOnce unschedule
  setScriptHandler getScriptHandler setPhysicsBody getPhysicsBody bake unbake speed repeat easing
  mainLoop getView destroy getHtmlElementObj holdInput`.split(/\s+/),
);

function memberOf(type, name) {
  const member = type?.getProperty(name);
  return member && typeOf(member);
}

/** See `Parameters` in src/lua/bridge/binding.ts. */
function kindOf(parameter) {
  if (parameter.valueDeclaration?.dotDotDotToken) return '';
  const forms = partsOf(typeOf(parameter)).filter(({ flags }) => !(flags & (T.VoidLike | T.Null)));
  const areAll = (flag) => forms.every(({ flags }) => flags & flag);
  if (forms.some(({ symbol }) => symbol?.name === 'LuaTable')) return 'r';
  if (areAll(T.NumberLike)) return 'f';
  return areAll(T.String) || /^(text|string)$/.test(parameter.name) ? 's' : 'v';
}

/** tolua refused a call with too many arguments, so games make none, and all that they give is read. */
function parametersOf(type) {
  const [signature, ...overloads] = type?.getCallSignatures() ?? [];
  const kinds = signature && overloads.length === 0 ? signature.parameters.map(kindOf) : [];
  return `${kinds.join('').replace(/v+$/, '')}+`;
}

/** By name, the parameters of its public functions. */
function functionsOf(type, isWanted = () => true) {
  const functions = (type?.getNonNullableType().getProperties() ?? [])
    .filter(({ name }) => /^_?[a-z]\w*$/i.test(name) && !name.startsWith('__') && isWanted(name))
    .filter((it) => typeOf(it).getCallSignatures().length > 0 && !it.declarations?.some(isHidden));
  return Object.fromEntries(functions.map((it) => [it.name, parametersOf(typeOf(it))]));
}

const known = new Map();

/** @returns Its own members, and the names of all its methods. */
function membersOf(definition) {
  if (definition.flags & T.Null) return { all: new Set() };
  if (known.has(definition)) return known.get(definition);
  const [type, base, own] = ['type', 'base', 'own'].map((name) => memberOf(definition, name));
  const inherited = membersOf(base).all;
  const instance = type.getConstructSignatures()[0]?.getReturnType();
  const isOwn = (name) => !inherited.has(name) && !UNBOUND.has(name) && !name.startsWith('_');
  const methods = {
    ...functionsOf(instance ?? type, isOwn),
    ...functionsOf(memberOf(own, 'methods')),
  };
  const ctor = memberOf(instance, 'ctor');
  const statics = {
    ...(instance ? functionsOf(type, (name) => !/^(load|files|of)$/.test(name)) : {}),
    ...(ctor && { create: parametersOf(ctor) }),
    ...(!instance && !(type.flags & T.Null) && { getInstance: '+' }),
    ...functionsOf(memberOf(own, 'statics')),
  };
  const members = { methods, statics, all: new Set([...inherited, ...Object.keys(methods)]) };
  return known.set(definition, members).get(definition);
}

const lines = PARTS.flatMap((file) => {
  const namespaces = checker
    .getExportsOfModule(moduleOf(file))
    .find((it) => it.name === 'namespaces');
  return typeOf(namespaces)
    .getProperties()
    .flatMap((space) =>
      typeOf(space)
        .getProperties()
        .map((each) => {
          const { methods, statics } = membersOf(typeOf(each));
          const mark = memberOf(typeOf(each), 'type').flags & T.Null ? '+' : '';
          return `  '${space.name}.${each.name}${mark}': ${JSON.stringify({ methods, statics })},`;
        }),
    );
});

export const PORT_API = [
  `import type { Binding } from '../../lua/bridge/binding.ts';`,
  '/** By class. What a later part adds to one is under its name and a `+`. */',
  `export const MEMBERS: Readonly<Record<string, Pick<Binding, 'methods' | 'statics'>>> = {`,
  ...lines,
  '};',
];
