import { Node, Random } from 'copra';
import { expect, test } from 'vitest';
import { browserGame, countDifferences } from '../support/browser.js';
import { growCrowds, treeEditor } from '../support/edits.js';

/** Its subtree is worked out anew and streamed every frame, so nothing on the GPU can be stale. */
class Immediate extends Node {
  visit(...args) {
    super.visit(...args);
  }
}

test.for([1, 2, 3])(
  'kept records give the same pixels as drawing everything anew (seed %i)',
  (seed) => {
    const [kept, anew] = [Node, Immediate].map((Holder) => {
      const game = browserGame({ width: 480, height: 320 });
      const holder = new Holder();
      holder.setScale(0.5);
      game.scene.addChild(holder);
      const random = new Random(seed);
      const editor = treeEditor(holder, random, {
        rare: seed === 1 ? 0 : 0.004,
        textures: seed * 7,
      });
      const roots = growCrowds(editor, holder, random, 2);
      for (let i = 0; i < 400; i++) editor.create(holder);
      return (frame) => {
        if (frame % 3 > 0) random.pick(roots).x += random.range(-150, 150);
        for (let edits = frame % 5 === 0 ? 600 : 8; edits > 0; edits--) editor.edit();
        return game.picture();
      };
    });
    for (let frame = 0; frame < 12; frame++) {
      const picture = kept(frame);
      expect(picture.data.filter((value, i) => i % 4 === 1 && value > 0).length).toBeGreaterThan(
        2000,
      );
      // The two round a corner differently now and then. The smallest quad covers 15 pixels.
      expect(countDifferences(picture, anew(frame))).toBeLessThan(12);
    }
  },
);
