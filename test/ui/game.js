import { Button, SimulatedPlayer } from 'copra';
import { headlessGame } from '../support/headless.js';

/** A headless game, with a player and the few moves that the widget tests share. */
export function uiGame(options) {
  const game = headlessGame(options);
  const { director, scene, step } = game;
  const player = new SimulatedPlayer(director);

  function add(node, x = 480, y = 320) {
    node.setPosition(x, y);
    scene.addChild(node);
    return node;
  }

  function key(...codes) {
    for (const code of codes) {
      player.keyDown(code);
      player.keyUp(code);
    }
  }

  function pad(code, ...values) {
    director.input.send({ type: 'controller', phase: 'connected', id: 0 });
    for (const value of values.length > 0 ? values : [1, 0])
      director.input.send({ type: 'controller', phase: 'changed', id: 0, code, value });
    director.mainLoop(0);
  }

  /** A drag that takes time: `by` in each of its frames. */
  function swipe(from, by, frames, { rest = 0 } = {}) {
    const touch = (phase, n) => {
      const [x, y] = [from.x + by.x * n, from.y + by.y * n];
      director.input.send({ type: 'touch', phase, id: 0, x, y });
    };
    touch('began', 0);
    for (let n = 1; n <= frames; n++) {
      step();
      touch('moved', n);
    }
    step({ seconds: rest });
    touch('ended', frames);
    step();
  }

  /** What a page's elements would send. */
  function fromPage(data) {
    director.input.send({ type: 'custom', name: 'copra:ui', data });
    director.mainLoop(0);
  }

  return { ...game, player, add, key, pad, swipe, fromPage };
}

/** A button that notes its title in `log` when it is clicked. */
export function loggingButton(title, log) {
  return Button.createWithTitle(title, () => log.push(title));
}

export function boxOf(node) {
  const { x, y, width, height } = node.getBoundingBox();
  return [x, y, width, height];
}
