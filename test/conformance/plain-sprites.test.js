// The replay script overrides `draw` on every node, which takes them all off the fast path. Here the
// same cases run with plain sprites, and what `draw` would have logged is read from the draw list.
import { fileURLToPath } from 'node:url';
import * as copra from 'copra';
import { describe, expect, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { loadSuites } from './replay.mjs';

const suites = loadSuites(fileURLToPath(new URL('.', import.meta.url)));
const casesOf = (name) => suites.find((suite) => suite.name === name).cases;
const texture = solidTexture();

/** Runs a case. `check` is given each recorded log, and the names and shapes drawn since the last. */
function replay({ steps }, check) {
  const director = new copra.Director();
  const objects = new Map([['$director', director]]);
  const hooked = new Set();
  const valueOf = (value) => objects.get(value) ?? value;
  let drawn = [];
  const operations = {
    let(id, [type]) {
      const node = type === 'Scene' ? new copra.Scene() : new copra.Sprite(texture);
      if (type !== 'Scene') {
        node.setAnchorPoint(0, 0);
        node.setContentSize(0, 0);
      }
      objects.set(`$${id}`, node);
      node.setUserData(id);
    },
    hook: (ids) => ids.split(' ').forEach((id) => hooked.add(id)),
    call: (target, method, ...args) => objects.get(target)[method](...args.map(valueOf)),
    tick(dt) {
      director.mainLoop(dt);
      drawn.push(
        ...copra.readDrawList(director).map((shape) => ({
          ...shape,
          id: shape.node.getUserData(),
          size: shape.node.getContentSize(),
          globalZ: shape.node.getGlobalZOrder(),
        })),
      );
    },
    expect(target, method, args, expected) {
      if (method === 'getChildren')
        expect(objects.get(target).getChildren()).toEqual(expected.map(valueOf));
      else objects.get(target)[method](...args.map(valueOf));
    },
    log(entries) {
      const isSprite = (entry) => objects.get(`$${idOf(entry)}`) instanceof copra.Sprite;
      check(
        entries.filter(isSprite),
        drawn.filter(({ id }) => hooked.has(id)),
        (id) => objects.get(`$${id}`),
      );
      drawn = [];
    },
  };
  // Wide enough that nothing in the cases is culled.
  director.setDesignResolutionSize(1e6, 1e6);
  for (const [operation, ...operands] of steps) operations[operation](...operands);
  director.destroy();
}

const idOf = (entry) => [entry].flat()[0].split('.')[0];
const draws = ({ steps }) => steps.some(([operation]) => operation === 'log');

describe('order', () => {
  test.for(casesOf('order').filter(draws))('$name', (testCase) => {
    replay(testCase, (entries, drawn, nodeOf) => {
      const byGlobalZ = (a, b) => nodeOf(a).getGlobalZOrder() - nodeOf(b).getGlobalZOrder();
      expect(drawn.map(({ id }) => id)).toEqual(entries.map(idOf).toSorted(byGlobalZ));
    });
  });
});

describe('transform', () => {
  /** Turns the cases that read a world matrix into ones that draw with it. */
  function drawing({ name, steps }) {
    const nodes = steps.filter(([operation]) => operation === 'let');
    if (draws({ steps }) || nodes.some(([, , [type]]) => type === 'Scene')) return { name, steps };
    const children = new Set(steps.filter((step) => step[2] === 'addChild').map((step) => step[3]));
    const roots = nodes.map(([, id]) => `$${id}`).filter((id) => !children.has(id));
    const reparents = steps.some((step) => step[2] === 'removeFromParent');
    const isLone = (id) => roots.includes(id) && !reparents;
    const staged = steps.flatMap((step) => {
      const [operation, id, method, , matrix] = step;
      const isWorld =
        method === 'getNodeToWorldTransform' ||
        (method === 'getNodeToParentTransform' && isLone(id));
      if (operation === 'expect' && isWorld)
        return [
          ['tick', 0],
          ['log', [[`${id.slice(1)}.draw`, matrix]]],
        ];
      if (operation === 'let')
        return [step, ['hook', id], ['call', '$stage', 'addChild', `$${id}`]];
      if (method === 'addChild') return [['call', step[3], 'removeFromParent'], step];
      if (method === 'removeFromParent')
        return [
          ['call', id, 'removeFromParent'],
          ['call', '$stage', 'addChild', id],
        ];
      return operation === 'call' ? [step] : [];
    });
    return {
      name,
      steps: [
        ['let', 'stage', ['Scene']],
        ['call', '$director', 'runWithScene', '$stage'],
        ...staged,
      ],
    };
  }
  const logsMatrices = ({ steps }) =>
    steps.some(([operation, entries]) => operation === 'log' && entries[0]?.[1]?.m);

  test.for(casesOf('transform').map(drawing).filter(logsMatrices))('$name', (testCase) => {
    replay(testCase, (entries, drawn) => {
      for (const [label, { m }] of entries) {
        const { points, size } = drawn.findLast(({ id }) => id === idOf(label));
        const corners = [
          [0, 0],
          [size.width, 0],
          [size.width, size.height],
          [0, size.height],
        ];
        corners.forEach(([x, y], i) => {
          const expected = new copra.Mat4(m).transformPoint({ x, y });
          for (const axis of 'xyz')
            expect(Math.abs(points[i][axis] - expected[axis])).toBeLessThan(0.02);
        });
      }
    });
  });
});
