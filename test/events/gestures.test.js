import {
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  Node,
  Scene,
  SimulatedPlayer,
  TransitionSlideInL,
} from 'copra';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowOf } from '../../src/scene/node.ts';
import { setScope } from '../../src/scene/scope.ts';
import { headlessGame, isCollected } from '../support/headless.js';

const PRESS = ['press', 'release', 'cancel', 'tap'];
const DRAG = ['dragstart', 'drag', 'dragend'];
const at = (x, y = x) => ({ x, y });

function game(options) {
  const made = headlessGame(options);
  const log = [];
  function box(name, parent, [x, y, size], gestures = PRESS) {
    const node = new Node();
    node.setPosition(x, y);
    node.setContentSize(size, size);
    for (const gesture of gestures) node.on(gesture, () => log.push(`${name} ${gesture}`));
    parent?.addChild(node);
    return node;
  }
  return { ...made, player: new SimulatedPlayer(made.director), box, heard: () => log.splice(0) };
}

describe('a tap', () => {
  test('goes to the topmost node under it, and follows a reordering at once', () => {
    const { scene, player, box, heard } = game();
    const under = box('under', scene, [0, 0, 100]);
    box('over', scene, [50, 50, 100]);
    player.tap(at(75));
    expect(heard()).toEqual(['over press', 'over release', 'over tap']);
    under.setLocalZOrder(1);
    player.tap(at(75));
    player.tap(at(500));
    expect(heard()).toEqual(['under press', 'under release', 'under tap']);
  });

  test('passes through hidden, clipped and flattened nodes', () => {
    const { scene, player, box, heard } = game();
    box('floor', scene, [0, 0, 100], ['tap']);
    const [hidden, clip] = [box('', scene, [0, 0, 0], []), box('', scene, [0, 0, 0], [])];
    hidden.setVisible(false);
    setScope(rowOf(clip), { culls: true, open() {}, admits: ({ x }) => x > 60 });
    box('hidden', hidden, [0, 0, 100], ['tap']);
    box('clipped', clip, [0, 0, 100], ['tap']);
    box('flat', scene, [0, 0, 100], ['tap']).setScale(0);
    player.tap(at(50));
    player.tap(at(70));
    expect(heard()).toEqual(['floor tap', 'clipped tap']);
  });

  test('does not count if the finger lifts elsewhere', () => {
    const { scene, player, box, heard } = game();
    player.drag(box('button', scene, [0, 0, 100]), at(300));
    expect(heard()).toEqual(['button press', 'button release']);
  });

  test('on a child presses its ancestors but taps only the child', () => {
    const { scene, player, box, heard } = game();
    player.tap(box('button', box('panel', scene, [0, 0, 300]), [0, 0, 100]));
    expect(heard().join()).toBe('button press,panel press,button release,panel release,button tap');
  });

  test('finds a node without a size by what it contains, and an overridden hitTest', () => {
    const { scene, player, box, heard } = game();
    box('', box('group', scene, [200, 200, 0], ['tap']), [-50, -50, 20], []);
    const wide = new (class extends Node {
      hitTest = ({ x }) => x > 800;
    })();
    wide.setContentSize(1, 1);
    wide.on('tap', () => wide.setName('tapped'));
    scene.addChild(wide);
    for (const place of [at(160), at(180), at(900, 10)]) player.tap(place);
    expect([heard(), wide.getName()]).toEqual([['group tap'], 'tapped']);
  });

  test('in the bars beside the screen hits nothing', () => {
    const { scene, player, box, heard } = game();
    box('overhanging', scene, [-100, 0, 200], ['tap']);
    player.tap(at(-50, 50));
    player.tap(at(50));
    expect(heard()).toEqual(['overhanging tap']);
  });

  test('hits exactly what hitTest does, through any transforms and the projection', () => {
    const { scene, player, box, heard } = game();
    const between = (min, max) => fc.integer({ min, max });
    const pose = fc.tuple(between(-180, 180), between(-20, 20), between(-3, 3), between(-2, 2));
    let hits = 0;
    const agrees = (poses, x, y) => {
      scene.removeAllChildren();
      const node = poses.reduce((parent, [turn, scale, tilt, skew], depth) => {
        const last = depth === poses.length - 1;
        const child = box(
          'hit',
          parent,
          [...(depth ? [90, 110] : [480, 320]), 200],
          last ? ['tap'] : [],
        );
        child.setAnchorPoint(0.5, 0.5);
        child.setScale(scale / 10, 1);
        child.setRotation3D({ x: 0, y: tilt % 2 ? 0 : tilt * 20, z: turn });
        child.setSkewX(Math.trunc(skew / 2) * 20);
        return child;
      }, scene);
      player.tap({ x, y });
      hits += node.hitTest({ x, y });
      expect(heard().length).toBe(+node.hitTest({ x, y }));
    };
    const poses = fc.array(pose, { minLength: 1, maxLength: 3 });
    fc.assert(fc.property(poses, between(330, 630), between(170, 470), agrees), {
      seed: 1,
      numRuns: 400,
    });
    expect(hits).toBeGreaterThan(40);
  });
});

describe('a drag', () => {
  test('keeps a node under the finger in a turned and scaled parent, and is no tap', () => {
    const { scene, player, box, heard } = game();
    const parent = box('', scene, [300, 300, 0], []);
    parent.setRotation(30);
    parent.setScale(2);
    const card = box('card', parent, [0, 0, 40], ['tap', 'dragstart', 'dragend']);
    card.on('drag', ({ delta }) => card.setPosition(card.getPosition().add(delta)));
    player.drag(card, at(600, 100), 100);
    const { x, y } = card.convertToWorldSpace(at(20));
    expect([x, y]).toEqual([expect.closeTo(600), expect.closeTo(100)]);
    expect(heard()).toEqual(['card dragstart', 'card dragend']);
  });

  test('does not start for a trembling finger', () => {
    const { scene, player, box, heard } = game();
    box('card', scene, [0, 0, 100], ['tap', ...DRAG]);
    player.drag(at(50), at(54));
    expect(heard()).toEqual(['card tap']);
  });

  test('that starts on a button goes to the list, even after the button is recycled', () => {
    const { scene, player, box, heard } = game();
    const button = box('button', box('list', scene, [0, 0, 400], DRAG), [0, 0, 100]);
    player.press(button);
    player.moveTo(at(50, 80));
    expect(heard()).toEqual(['button press', 'list dragstart', 'button cancel', 'list drag']);
    button.removeFromParent();
    player.moveTo(at(50, 90));
    player.release();
    expect(heard()).toEqual(['list drag', 'list dragend']);
  });

  test('that the inner list declines goes to the outer', () => {
    const { scene, player, box, heard } = game();
    const row = box('row', box('page', scene, [0, 0, 400], ['drag']), [0, 0, 100], ['drag']);
    row.on('dragstart', ({ location, start, decline }) => location.x === start.x && decline());
    player.drag(row, at(50, 200), 1);
    player.drag(row, at(200, 50), 1);
    expect(heard()).toEqual(['page drag', 'row drag']);
  });

  test('can be taken over by an ancestor halfway', () => {
    const { scene, player, box, heard } = game();
    const page = box('page', scene, [0, 0, 400], DRAG);
    page.on('move', ({ location, takeOver }) => location.y > 200 && takeOver());
    player.drag(box('slider', page, [0, 0, 100], ['cancel', ...DRAG]), at(50, 250), 2);
    expect(heard().join()).toBe(
      'slider dragstart,slider drag,page dragstart,slider dragend,slider cancel,page drag,page dragend',
    );
  });

  test('survives moving the node to another parent', () => {
    const { scene, player, box, heard } = game();
    const card = box('card', box('', scene, [0, 0, 0], []), [0, 0, 100], ['cancel', ...DRAG]);
    card.on('dragstart', () => {
      card.removeFromParent();
      scene.addChild(card);
    });
    player.drag(card, at(300), 2);
    expect(heard()).toEqual(['card dragstart', 'card drag', 'card drag', 'card dragend']);
  });

  test('with two fingers moves two nodes, and a node follows only its first', () => {
    const { scene, player, box, heard } = game();
    player.press(box('a', scene, [0, 0, 100], ['press', 'drag']), 0);
    player.press(box('b', scene, [200, 0, 100], ['press', 'drag']), 1);
    player.press(at(10), 2);
    for (const finger of [2, 1, 0]) player.moveTo(at(400), finger);
    expect(heard()).toEqual(['a press', 'b press', 'b drag', 'a drag']);
  });
});

test.for(
  Object.entries({
    'the node is paused': ({ node }) => node.pause(),
    'the node is removed': ({ node }) => node.removeFromParent(),
    'its parent is hidden': ({ node }) => node.parent.setVisible(false),
    'the dispatcher is disabled': ({ director }) => director.getEventDispatcher().setEnabled(false),
    'input is held back': ({ director }) => director.getEventDispatcher().holdInput(),
    'the page loses focus': ({ director }) => director.input.send({ type: 'page', phase: 'blur' }),
    'its scene is popped': ({ director }) => director.popScene(),
  }),
)('a press is cancelled in the next frame when %s', ([, interrupt]) => {
  const { director, scene, step, player, box, heard } = game();
  const node = box('button', box('panel', scene, [0, 0, 100], ['tap']), [0, 0, 100]);
  player.press(node);
  interrupt({ node, director });
  step();
  expect(heard()).toEqual(['button press', 'button cancel']);
  player.release();
  expect(heard()).toEqual([]);
});

test('gestures share touches with listeners: those above hear first, those below do not', () => {
  const { director, scene, player, box, heard } = game();
  const events = director.getEventDispatcher();
  box('button', scene, [0, 0, 100]);
  let below = 0;
  const all = Object.assign(new EventListenerTouchAllAtOnce(), {
    onTouchesBegan: () => below++,
    onTouchesEnded: () => below++,
  });
  const above = Object.assign(new EventListenerTouchOneByOne(), {
    onTouchBegan: () => true,
    onTouchEnded: (_touch, event) => event.stopPropagation(),
  });
  events.addEventListenerWithFixedPriority(all, 1);
  player.tap(at(50));
  events.addEventListenerWithFixedPriority(above, -1);
  player.tap(at(50));
  expect(heard().slice(3)).toEqual(['button press', 'button cancel']);
  above.setSwallowTouches(true);
  player.tap(at(50));
  expect([heard(), below]).toEqual([[], 0]);
});

test('hover follows the topmost node, and ends when the node moves away or the mouse leaves', () => {
  const { director, scene, step, player, box, heard } = game();
  const panel = box('panel', scene, [0, 0, 300], ['enter', 'leave']);
  const button = box('button', panel, [0, 0, 100], ['enter', 'leave']);
  player.hover(at(200));
  player.hover(button);
  button.x = 150;
  step();
  director.input.send({ type: 'mouse', phase: 'leave', x: 50, y: 50 });
  step();
  expect(heard()).toEqual(['panel enter', 'button enter', 'button leave', 'panel leave']);
});

test('a node that only hovers leaves taps to what is behind it', () => {
  const { scene, player, box, heard } = game();
  box('floor', scene, [0, 0, 100], ['tap']);
  player.tap(box('tooltip', scene, [0, 0, 100], ['enter']));
  expect(heard()).toEqual(['floor tap']);
});

test('the wheel goes to the innermost node that does not decline it', () => {
  const { scene, player, box, heard } = game();
  const list = box('list', box('page', scene, [0, 0, 300], ['wheel']), [0, 0, 100], ['wheel']);
  list.on('wheel', ({ delta, decline }) => delta.y < 0 && decline());
  player.scroll(list, at(0, 100));
  player.scroll(list, at(0, -100));
  expect(heard()).toEqual(['list wheel', 'list wheel', 'page wheel']);
});

test('a node with no handler left lets touches through, and can listen again', () => {
  const { scene, player, box, heard } = game();
  box('floor', scene, [0, 0, 100], ['tap']);
  const cover = box('', scene, [0, 0, 100], []);
  let taps = 0;
  const off = cover.on('tap', () => taps++);
  player.tap(cover);
  off();
  player.tap(cover);
  cover.on('tap', () => taps++);
  off();
  player.tap(cover);
  expect([taps, heard()]).toEqual([2, ['floor tap']]);
});

test('a handler that throws does not cost the others their turn', () => {
  const { scene, player, box, heard } = game();
  const button = box('button', scene, [0, 0, 100]);
  button.on('release', () => JSON.parse('{'));
  expect(() => player.tap(button)).toThrow(SyntaxError);
  expect(heard()).toEqual(['button press', 'button release', 'button tap']);
});

test('an unknown gesture is refused with the known ones', () => {
  expect(() => new Node().on('click', () => {})).toThrow(/one of press, .*tap.*"click"/);
});

test('a node removed while it is pressed and hovered is collected', async () => {
  const { scene, step, player, box } = game();
  const make = () => {
    const node = box('', scene, [0, 0, 100], ['enter', ...PRESS, ...DRAG]);
    player.hover(node);
    player.press(node);
    player.moveTo(at(80));
    node.removeFromParent();
    step();
    return node;
  };
  expect(await isCollected(make)).toBe(true);
});

test('a scene and its nodes are hit after a transition during which the mouse moved', () => {
  const { director, step, player, box, heard } = game();
  const next = new Scene();
  const nodes = [0, 1, 2].map((i) => box(`node ${i}`, next, [200 * i, 0, 100], ['tap']));
  let taps = 0;
  next.on('tap', () => taps++);
  director.replaceScene(new TransitionSlideInL(0.5, next));
  step({ seconds: 0.2 });
  player.hover(at(100));
  step({ seconds: 0.5 });
  for (const place of [...nodes, at(500)]) player.tap(place);
  expect([heard(), taps]).toEqual([['node 0 tap', 'node 1 tap', 'node 2 tap'], 1]);
});

test.for([
  ['press', ['button press', 'button cancel']],
  ['move', ['button press', 'panel press', 'button move', 'button cancel', 'panel cancel']],
])('nodes that a %s handler removes hear only their cancel', ([gesture, expected]) => {
  const { scene, player, box, heard } = game();
  const all = [...PRESS, 'move', ...DRAG];
  const panel = box('panel', scene, [0, 0, 100], all);
  box('button', panel, [0, 0, 100], all).on(gesture, () => panel.removeFromParent());
  player.drag(at(10), at(90));
  expect(heard()).toEqual(expected);
});
