// Reads a Lua game's scripts, and asks the runtime what it lacks of what they use.
import { locator } from './site.js';

/** The framework names much that no game uses. */
const FRAMEWORK = /(^|\/)(cocos|framework|quick|packages\/mvc)\//i;
/** `require` also finds a file that has no ending. */
const SCRIPT = /\.luac?$|^src\/(.*\/)?[^./]+$/i;
const NAMESPACES = /^(cc|ccui|ccs|ccexp|sp|tolua|gl)$/;

const HAS_NAME = `
  local value = _G
  for _, name in ipairs(...) do
    if type(value) ~= "table" then return true end
    value = value[name]
    if value == nil then return false end
  end
  return true`;

const METHOD_NAMES = `
  local classes, names = { string, getmetatable(io.open("/" .. ...)), require("socket").tcp() }, {}
  for _, namespace in pairs(_G) do
    for _, class in pairs(type(namespace) == "table" and namespace or {}) do
      if type(class) == "table" then table.insert(classes, getmetatable(class) or class) end
    end
  end
  for _, class in ipairs(classes) do
    for name in pairs(class) do table.insert(names, name) end
  end
  return names`;

/** An empty module stands in for each that is missing, so that loading goes on to the next. */
const MISSING_UNDER = `
  local missing = {}
  table.insert(package.loaders, function(name)
    table.insert(missing, name)
    return function() return { __cname = name } end
  end)
  for _, root in ipairs(...) do pcall(require, root) end
  table.remove(package.loaders)
  for _, name in ipairs(missing) do package.loaded[name] = nil end
  return missing`;

const IS_BUILT_IN = `return (pcall(require, ...))`;

const DESIGN_SIZE = `
  pcall(require, "config")
  local design = CC_DESIGN_RESOLUTION or
    { width = CONFIG_SCREEN_WIDTH, height = CONFIG_SCREEN_HEIGHT, autoscale = CONFIG_SCREEN_AUTOSCALE }
  if design.autoscale ~= "FILL_ALL" then return { width = design.width, height = design.height } end`;

export class LuaScripts {
  #game;
  /** Each has its `name`, `text` and `tokens`. Those that do not compile have no tokens. */
  #all;
  /** The game's own. */
  #own;
  /** The names that any script assigns to, alone and with their owners. */
  #defined;

  /** @param layer The module that runs Lua games. */
  static async of(site, director, { LuaGame, tokensOf }) {
    const names = site.names(SCRIPT);
    const game = await LuaGame.create({
      director,
      name: 'port',
      files: new Map(names.map((name) => [name, Buffer.from(site.read(name), 'latin1')])),
      frameSize: { width: 1, height: 1 },
      print() {},
    });
    const scripts = names.map((name) => {
      const refusal = game.run('return select(2, loadfile("/" .. ...))', name);
      const text = site.read(name);
      const tokens = refusal ? [] : [...tokensOf(text)].filter(({ kind }) => kind !== 'comment');
      return { name, text, tokens, refusal };
    });
    return new LuaScripts(
      game,
      scripts.filter(({ name, refusal }) => !refusal || /\.luac?$/i.test(name)),
    );
  }

  constructor(game, scripts) {
    this.#game = game;
    this.#all = scripts;
    this.#defined = new Set(scripts.flatMap(({ tokens }) => definitionsIn(tokens)));
    this.#own = scripts.filter(({ name }) => !FRAMEWORK.test(name));
  }

  /** Why a script does not compile, if it does not. */
  refusalOf(script) {
    return this.#all.find(({ name }) => name === script).refusal;
  }

  /** Compiled scripts that have their source beside them do not count. */
  refusals() {
    const names = new Set(this.#all.map(({ name }) => `${name}c`));
    return this.#all.flatMap(({ name, refusal }) => (refusal && !names.has(name) ? refusal : []));
  }

  uses(pattern) {
    return this.#own.some(({ text }) => pattern.test(text));
  }

  requires(module) {
    return this.#requirements().some(({ name }) => name === module);
  }

  /** Loads modules, and gives those that they require in vain. */
  missingUnder(roots) {
    return this.#game.run(MISSING_UNDER, roots).filter((name) => !this.#hasModule(name));
  }

  /** In any folder, since a game adds search paths as it runs. */
  #hasModule(module) {
    const path = module
      .replace(/\.luac?$/, '')
      .replace(/[./\\]+/g, '/')
      .replace(/^\/?/, '/');
    const stems = this.#all.map(({ name }) => `/${name}`.replace(/\.luac?$/i, '').toLowerCase());
    return stems.some((stem) => stem.endsWith(path.toLowerCase()));
  }

  /** In lower case, the start of each string, as far as a slash, and as far as a dot. */
  namedFolders() {
    const texts = this.#strings().map((text) => text.toLowerCase().replace(/^\.?[/\\]+/, ''));
    return new Set(texts.flatMap((text) => [text.split(/[/\\]/)[0], text.split('.')[0]]));
  }

  /** As `config.lua` gives it, or a call with plain numbers in a script or in the C++ source `native`. */
  designSize(native) {
    const call = /^(?![ \t]*(?:--|\/\/)).*setDesignResolutionSize\(\s*(\d+)\s*,\s*(\d+)/m;
    const texts = [...this.#own.map(({ text }) => text), native];
    const [, width, height] = texts.map((text) => call.exec(text)).find(Boolean) ?? [];
    const sizes = [this.#game.run(DESIGN_SIZE), { width: Number(width), height: Number(height) }];
    return sizes.find((size) => size?.width > 0 && size.height > 0);
  }

  missingModules() {
    const isMissing = ({ name }) => !this.#hasModule(name) && !this.#game.run(IS_BUILT_IN, name);
    return linesOf(this.#requirements().filter(isMissing));
  }

  /** Such as `cc.Sprite3D`. */
  missingNames() {
    const isDefined = (chain) => this.#defined.has(chain.length > 2 ? chain[2] : chain.join('.'));
    const isMissing = (chain) => !isDefined(chain) && !this.#game.run(HAS_NAME, chain);
    return linesOf(
      this.#findAll((tokens, i) => {
        if (!NAMESPACES.test(tokens[i].text) || /^[.:]$/.test(tokens[i - 1]?.text))
          return undefined;
        const [namespace, dot, owner, separator, member] = textsOf(tokens.slice(i, i + 5));
        if (dot !== '.' || (namespace === 'sp' && !/^[A-Z]/.test(owner))) return undefined;
        if (isMissing([namespace, owner])) return `${namespace}.${owner}`;
        const isOurs = /^[.:]$/.test(separator) && this.#game.run(HAS_NAME, [namespace, owner]);
        const name = `${namespace}.${owner}${separator}${member}`;
        return isOurs && isMissing([namespace, owner, member]) ? name : undefined;
      }),
    );
  }

  /** Of objects, whose classes are not known. A name in a string may be defined by a loop. */
  missingMethods() {
    const known = new Set([...this.#game.run(METHOD_NAMES, this.#all[0].name), ...this.#strings()]);
    return linesOf(
      this.#findAll((tokens, i) => {
        const { text } = tokens[i];
        if (tokens[i - 1]?.text !== ':' || NAMESPACES.test(tokens[i - 4]?.text)) return undefined;
        return known.has(text) || this.#defined.has(text) ? undefined : text;
      }),
    );
  }

  #strings() {
    return this.#all.flatMap(({ tokens }) =>
      tokens.flatMap(({ kind, text }) => (kind === 'string' ? contentOf(text) : [])),
    );
  }

  /** Each `require` of a plain string. */
  #requirements() {
    return this.#findAll((tokens, i) => {
      if (tokens[i].text !== 'require') return undefined;
      const [first, second, third] = tokens.slice(i + 1, i + 4);
      const name = first?.text === '(' && third?.text === ')' ? second : first;
      return name?.kind === 'string' ? contentOf(name.text) : undefined;
    });
  }

  /** @param nameAt Is asked of each token of the game's own scripts. */
  #findAll(nameAt) {
    return this.#own.flatMap((script) => {
      const locate = locator(script.name, script.text);
      return script.tokens.flatMap(({ offset }, i) => {
        const name = nameAt(script.tokens, i);
        return name ? { name, place: locate(offset) } : [];
      });
    });
  }
}

const textsOf = (tokens) => tokens.map(({ text }) => text);
const contentOf = (literal) => Buffer.from(literal.slice(1, -1), 'latin1').toString();
const linesOf = (uses) => [...new Set(uses.map(({ name, place }) => `${place}  ${name}`))];

/** The names that are assigned to, or given to functions. */
function definitionsIn(tokens) {
  let isInHeading = false;
  return textsOf(tokens).flatMap((text, i) => {
    const next = tokens[i + 1]?.text;
    if (text === 'function' || text === '(') isInHeading = text === 'function';
    if (next !== '=' && !(isInHeading && next === '(')) return [];
    return [text, `${tokens[i - 2]?.text}.${text}`];
  });
}
