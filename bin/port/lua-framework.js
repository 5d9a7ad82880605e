// A game runs on the Lua of its own version of Cocos, which many projects leave out of their repository.

const COCOS = 'https://github.com/cocos2d/cocos2d-x';
const QUICK = 'https://github.com/u0u0/Quick-Cocos2dx-Community';

/** A module that each part has, whether a game needs it, and where it comes from. */
const PARTS = [
  {
    module: 'framework.init',
    advice: `Copy quick/framework of Quick (${QUICK}) to src/framework, and quick/cocos to src/cocos.`,
  },
  {
    module: 'cocos.init',
    advice: `Copy cocos/scripting/lua-bindings/script of Cocos2d-x (${COCOS}) to src/cocos.`,
  },
  {
    module: 'Cocos2d',
    advice: `Copy the files in cocos/scripting/lua-bindings/script of Cocos2d-x (${COCOS}) to src.`,
  },
  {
    module: 'packages.mvc.init',
    isNeeded: (scripts) => scripts.uses(/\bcc\.load\s*\(?\s*["']mvc["']/),
    advice: `Copy templates/lua-template-default/src/packages of Cocos2d-x (${COCOS}) to src/packages.`,
  },
];

/** Throws if the game needs a part that it does not have. */
export function checkFramework(scripts) {
  const missing = PARTS.filter(
    ({ module, isNeeded = () => scripts.requires(module) }) =>
      isNeeded(scripts) && !scripts.hasModule(module),
  );
  if (missing.length === 0) return;
  const lines = missing.map(({ module, advice }) => `${module} is missing. ${advice}`);
  throw new Error(
    [
      "The game lacks its framework's scripts. Take them from the version that it was written for; most have them in frameworks/cocos2d-x too.",
      ...lines,
    ].join('\n  '),
  );
}
