import { CallFunc, Node } from 'copra';
import { headlessGame } from '../support/headless.js';

/** A headless game with one node, and a log for `note` actions to write in. */
export function actionGame(node = new Node()) {
  const game = headlessGame();
  const log = [];
  game.scene.addChild(node);
  return {
    ...game,
    node,
    log,
    note: (entry) => new CallFunc(() => log.push(entry)),
    /** Runs an action through its first frame, which is its time zero. */
    start(action) {
      node.runAction(action);
      game.step();
      return action;
    },
  };
}
