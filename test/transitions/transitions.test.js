import * as copra from 'copra';
import {
  Director,
  EventListenerTouchOneByOne,
  EventTouch,
  LayerColor,
  MoveBy,
  Node,
  Random,
  Ref,
  Scene,
  Touch,
  TransitionFade,
  TransitionFlipX,
  TransitionScene,
  TransitionSlideInL,
} from 'copra';
import { describe, expect, test } from 'vitest';
import { isCollected } from '../support/headless.js';
import { sceneGame } from './support.js';

const classes = { ...copra };
const NAMES = [
  'Fade',
  'RotoZoom',
  'JumpZoom',
  'ShrinkGrow',
  ...['L', 'R', 'T', 'B'].flatMap((side) => [`MoveIn${side}`, `SlideIn${side}`]),
  ...['X', 'Y', 'Angular'].flatMap((axis) => [`Flip${axis}`, `ZoomFlip${axis}`]),
  'CrossFade',
  'PageTurn',
  'TurnOffTiles',
  'SplitRows',
  'SplitCols',
  ...['TR', 'BL', 'Up', 'Down'].map((way) => `Fade${way}`),
  ...['RadialCW', 'RadialCCW', 'Horizontal', 'Vertical', 'InOut', 'OutIn'].map(
    (way) => `Progress${way}`,
  ),
];

const shapes = (drawn) => drawn.flatMap((item) => (item.content ? shapes(item.content) : [item]));
const fade = (scene) => new TransitionFade(1, scene);

function paint(scene) {
  const sheet = new LayerColor({ r: 255, g: 255, b: 255 });
  scene.addChild(sheet);
  return sheet;
}

test.for(NAMES)(
  '%s calls the hooks in order, on time, and leaves both scenes as they were',
  (name) => {
    const { director, a, logged, hooks, drawn } = sceneGame();
    const b = logged('b');
    const sheet = paint(b);
    const pose = (scene) => [scene.getNodeToWorldTransform(), scene.visible, scene.getParent()];
    for (const scene of [a, b]) {
      scene.setPosition(12, 34);
      scene.setScale(1.5);
      scene.setRotation(5);
    }
    const before = [a, b].map(pose);

    director.replaceScene(new classes[`Transition${name}`](1, b));
    expect(hooks()).toBe('a leaving, b enter');
    expect(hooks({ frames: 59 })).toBe('');
    expect(hooks()).toBe('a exit, b arrived, a cleanup');
    expect([a, b].map(pose)).toEqual(before);
    expect([director.getRunningScene(), a.getDirector()]).toEqual([b, null]);
    expect(drawn().map(({ node }) => node)).toEqual([sheet]);
    expect(director.getStats().nodes).toBe(2);
  },
);

test('a fade shows the old scene, then its colour, then the new scene', () => {
  const { director, a, step, drawn } = sceneGame();
  const b = new Scene();
  const [oldSheet, newSheet] = [a, b].map(paint);
  oldSheet.setGlobalZOrder(99);
  director.replaceScene(new TransitionFade(1, b, { r: 255, g: 0, b: 0 }));
  step();
  for (const [dt, sheet] of [
    [0.25, oldSheet],
    [0.5, newSheet],
  ]) {
    step({ dt });
    const [under, veil, ...rest] = shapes(drawn());
    expect([under.node, rest]).toEqual([sheet, []]);
    expect(veil.color).toMatchObject({ r: 128, g: 0, a: 128 });
  }
});

test('a slide keeps the two scenes edge to edge', () => {
  const { director, a, step, drawn } = sceneGame();
  const b = new Scene();
  [a, b].forEach(paint);
  director.replaceScene(new TransitionSlideInL(1, b));
  step({ dt: 0.25, frames: 2 });
  expect(shapes(drawn()).map(({ points }) => points[0].x)).toEqual([480, -480]);
});

test('both scenes run meanwhile, and the new one enters at its own place', () => {
  const { director, a, logged, step } = sceneGame();
  const runner = new Node();
  let seen;
  const b = logged('b', {
    enter: () => (seen = [runner.getScene(), runner.convertToWorldSpace({ x: 0, y: 0 }).x]),
  });
  b.addChild(runner);
  for (const node of [a, runner]) node.runAction(new MoveBy(1, { x: 100, y: 0 }));
  director.replaceScene(new TransitionSlideInL(1, b));
  step({ dt: 0.25, frames: 3 });
  expect(seen).toEqual([b, 0]);
  expect([a.x, runner.x]).toEqual([50, 25]);
});

test('a child that is added on entering hears once that the transition is over, at its end', () => {
  const { director, logged, hooks } = sceneGame();
  const b = new Scene();
  b.addChild(
    logged('layer', { enter: (layer) => layer.addChild(logged('child', {}, Node)) }, Node),
  );
  director.pushScene(fade(b));
  expect(hooks({ seconds: 1 })).toBe('a leaving, layer enter, child enter');
  expect(hooks({ seconds: 1 })).toBe('a exit, layer arrived, child arrived');
});

test('input is held back until the end', () => {
  const { director, log, step } = sceneGame();
  const events = director.getEventDispatcher();
  const listener = new EventListenerTouchOneByOne();
  listener.onTouchBegan = (touch) => log.push(touch.getID()) < 0;
  events.addEventListenerWithFixedPriority(listener, 1);
  director.pushScene(fade(new Scene()));
  for (const id of [1, 2, 3]) {
    step({ dt: 0.5 });
    events.dispatchEvent(new EventTouch('began', [new Touch(id, 5, 5)]));
  }
  expect(log).toEqual(['a leaving', 'a exit', 3]);
});

test('what the scenes hold is never let go on the way', () => {
  const { director, a, step } = sceneGame();
  const b = new Scene();
  const freed = [];
  class Resource extends Ref {
    onLastRelease() {
      freed.push(this);
    }
  }
  for (const scene of [a, b]) scene.setUserObject(new Resource());
  director.replaceScene(fade(b));
  step({ seconds: 2 });
  expect(freed).toHaveLength(1);
  expect(freed[0]).toBe(a.getUserObject());
});

test('a pop can take a transition too', () => {
  const { director, logged, hooks } = sceneGame();
  director.pushScene(fade(logged('b')));
  expect(hooks({ seconds: 2 })).toBe('a leaving, b enter, a exit, b arrived');
  expect(() => director.popScene(() => fade(new Scene()))).toThrow(
    /a transition to the scene it is given/,
  );
  director.popScene(fade);
  expect(hooks({ seconds: 0.5 })).toBe('b leaving, a enter');
  expect(hooks({ seconds: 1 })).toBe('b exit, a arrived, b cleanup');
});

test('the first scene can come through a transition', () => {
  const director = new Director();
  const scene = new Scene();
  director.runWithScene(new TransitionFlipX(0, scene));
  director.mainLoop(0);
  director.mainLoop(0);
  expect(director.getRunningScene()).toBe(scene);
  director.destroy();
});

test('the scene that was left is collected, though the game keeps the transition', async () => {
  const { director, step } = sceneGame();
  const kept = fade(new Scene());
  const collected = await isCollected(() => {
    const old = new Scene();
    director.replaceScene(old);
    step();
    director.replaceScene(kept);
    step({ seconds: 2 });
    return old;
  });
  expect([collected, kept.isRunning()]).toEqual([true, false]);
});

describe('halfway through', () => {
  function halfway(call = 'replaceScene') {
    const game = sceneGame();
    game.director[call](fade(game.logged('b')));
    game.hooks({ seconds: 0.5 });
    return game;
  }

  test('another scene cuts the transition short', () => {
    const { director, logged, hooks } = halfway();
    director.replaceScene(fade(logged('c')));
    expect(hooks()).toBe('a exit, b arrived, a cleanup, b leaving, c enter');
    expect(hooks({ seconds: 1 })).toBe('b exit, c arrived, b cleanup');
  });

  test.for([
    ['a pop', 'pushScene', ({ director }) => director.popScene()],
    ['a replacement', 'replaceScene', ({ director, a }) => director.replaceScene(a)],
  ])('%s can go back to the old scene, which is not cleaned up', ([, call, goBack]) => {
    const game = halfway(call);
    goBack(game);
    expect(game.hooks()).toBe(
      'a exit, b arrived, b leaving, b exit, b cleanup, a enter, a arrived',
    );
  });

  test('destroying the director ends both scenes', () => {
    const { director, log } = halfway('pushScene');
    director.destroy();
    expect(log.join(', ')).toBe('a exit, b arrived, a cleanup, b leaving, b exit, b cleanup');
  });

  test.for([
    ['a pause', (director) => director.pause()],
    ['a time scale of 0', (director) => director.getScheduler().setTimeScale(0)],
    ['removing all actions', (director) => director.getActionManager().removeAllActions()],
    [
      'asking again',
      (director) => director.replaceScene(fade(director.getRunningScene().getInScene())),
    ],
    ['removeFromParent', (director) => director.getRunningScene().getInScene().removeFromParent()],
  ])('%s changes nothing', ([, meddle]) => {
    const { director, hooks } = halfway();
    meddle(director);
    expect(hooks({ seconds: 0.5 })).toBe('');
    expect(hooks({ frames: 3 })).toBe('a exit, b arrived, a cleanup');
  });

  test('finish() skips the rest', () => {
    const { director, hooks } = halfway();
    director.getRunningScene().finish();
    expect(hooks()).toBe('a exit, b arrived, a cleanup');
  });
});

test.for(['arrange', 'play'])('a transition whose %s throws still arrives', (method) => {
  const { director, logged, hooks } = sceneGame();
  const broken = Object.assign(fade(logged('b')), { [method]: () => JSON.parse('{') });
  director.replaceScene(broken);
  expect(hooks).toThrow(SyntaxError);
  expect(hooks({ seconds: 1 })).toBe('a leaving, b enter, a exit, b arrived, a cleanup');
});

test('bad arguments are named', () => {
  expect(() => new TransitionFade(-1, new Scene())).toThrow(/TransitionFade: the duration/);
  expect(() => fade(new Node())).toThrow(/TransitionFade: expected the Scene to go to/);
  expect(() => fade(fade(new Scene()))).toThrow(/got another transition/);
  expect(() => new TransitionFlipX(1, new Scene(), 'left')).toThrow(/"left" is not a/);
});

test.for(Array.from({ length: 30 }, (_, seed) => seed))(
  'whatever is asked, from anywhere, each scene has its hooks in order (seed %i)',
  (seed) => {
    const { director, log, logged, step } = sceneGame();
    const random = new Random(seed);
    let made = 0;
    const sometimes = () => made < 30 && random.integer(0, 7) === 0 && ask();
    const reactions = { enter: sometimes, arrived: sometimes, leaving: sometimes, exit: sometimes };
    const through = (scene) => new TransitionFade(random.range(0, 0.5), scene);
    function ask() {
      const choice = random.integer(0, 5);
      if (choice === 4) return director.popToRootScene(through);
      if (choice === 5) return director.popToSceneStackLevel(2);
      const scene = logged(`s${made++}`, reactions);
      director[choice < 2 ? 'pushScene' : 'replaceScene'](choice % 2 ? through(scene) : scene);
    }
    while (made < 30) {
      ask();
      step({ dt: 0.1, frames: random.integer(0, 4) });
    }
    step({ dt: 1, frames: 3 });
    expect(director.getRunningScene()).not.toBeInstanceOf(TransitionScene);
    expect(director.getStats().nodes).toBe(1);
    director.destroy();
    for (let i = 0; i < made; i++) {
      const words = log
        .filter((entry) => entry.startsWith(`s${i} `))
        .map((entry) => entry.split(' ')[1]);
      expect(words.join(' ')).toMatch(/^(enter arrived leaving exit )*cleanup$/);
    }
  },
);
