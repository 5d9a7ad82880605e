import { Scene } from 'copra';
import { headlessGame } from '../support/headless.js';

const HOOKS = {
  onEnter: 'enter',
  onEnterTransitionDidFinish: 'arrived',
  onExitTransitionDidStart: 'leaving',
  onExit: 'exit',
  cleanup: 'cleanup',
};

/** A headless game that runs a scene `a`. Nodes made by `logged` note their hooks. */
export function sceneGame() {
  const game = headlessGame();
  const log = [];

  /** @param reactions What to do after a hook, by the word that is logged for it. */
  function logged(name, reactions = {}, Base = Scene) {
    const node = new Base();
    node.setName(name);
    for (const [hook, word] of Object.entries(HOOKS)) {
      node[hook] = () => {
        log.push(`${name} ${word}`);
        Base.prototype[hook].call(node);
        reactions[word]?.(node);
      };
    }
    return node;
  }

  /** Steps, and returns the hooks called since last time. */
  function hooks(time) {
    game.step(time);
    return log.splice(0).join(', ');
  }

  const a = logged('a');
  game.director.replaceScene(a);
  hooks();
  return { ...game, a, log, logged, hooks };
}
