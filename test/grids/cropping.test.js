import { Grid3D, Label, NodeGrid, ResolutionPolicy, Sprite } from 'copra';
import { expect, test } from 'vitest';
import * as internal from '../../src/support/internal.ts';
import { headlessGame, solidTexture } from '../support/headless.js';

const nodesOf = (drawn) =>
  drawn.flatMap(({ node, content }) => (content ? nodesOf(content) : node));

test('a grid takes in what a change of policy crops, since it may bend that into view', () => {
  const { director, scene, step, drawn } = headlessGame();
  const nodeGrid = new NodeGrid();
  const nodes = [new Sprite(solidTexture()), new Label('A')];
  for (const node of nodes) {
    node.setPosition(-2000, 320);
    nodeGrid.addChild(node);
  }
  nodeGrid.setGrid(new Grid3D({ width: 2, height: 2 }));
  nodeGrid.getGrid().setActive(true);
  scene.addChild(nodeGrid);
  director[internal.changeScreen]({ frameSize: { width: 200, height: 640 } });
  step();

  director.setDesignResolutionSize(4000, 640, ResolutionPolicy.NO_BORDER);
  step({ frames: 2 });
  for (const node of nodes) node.setPosition(20, 320);
  const shown = nodesOf(drawn());
  expect(nodes.map((node) => shown.includes(node))).toEqual([true, true]);
});
