import { Scene } from 'copra';
import { expect, test } from 'vitest';
import { BLUE, box, GREEN, nest, RED, WHITE } from '../effects/scenery.js';
import { classes } from '../grids/support.js';
import { browserGame, countDifferences } from '../support/browser.js';

const NAMES = Object.keys(classes).filter(
  (name) => classes[name]?.prototype?.play && name !== 'TransitionProgress',
);

test('when the screen changes midway, each goes on as if it had begun at the new size', () => {
  const { director, picture } = browserGame({ width: 96, height: 96 });
  const sceneOf = (ground, mark) => nest(new Scene(), box(ground), box(mark, 8, 16, 24));
  function look(name, firstSide, time) {
    director.setDesignResolutionSize(firstSide, firstSide);
    director.replaceScene(sceneOf(RED, WHITE));
    director.mainLoop(0);
    director.random.setSeed(1);
    director.replaceScene(new classes[name](1, sceneOf(BLUE, GREEN)));
    for (const dt of [0, 0.1]) director.mainLoop(dt);
    director.setDesignResolutionSize(96, 96);
    director.mainLoop(time - 0.1);
    return picture();
  }
  const wrong = NAMES.flatMap((name) =>
    [0.37, 0.71].flatMap((time) => {
      const count = countDifferences(look(name, 192, time), look(name, 96, time), 8);
      return count > 0 ? `${name} at ${time}: ${count} pixels` : [];
    }),
  );
  expect(wrong).toEqual([]);
  expect(NAMES.length).toBeGreaterThan(30);
});
