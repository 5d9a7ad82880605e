import { EventListenerCustom, EventListenerTouchOneByOne, Node, SimulatedPlayer } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';

test('no claim outlives its touch, even if its end was stopped', () => {
  const { director } = headlessGame();
  const events = director.getEventDispatcher();
  const player = new SimulatedPlayer(director);
  const log = [];
  let claims = true;
  const upper = Object.assign(new EventListenerTouchOneByOne(), {
    onTouchBegan: () => claims,
    onTouchEnded: (_touch, event) => event.stopPropagation(),
  });
  const lower = Object.assign(new EventListenerTouchOneByOne(), {
    onTouchBegan: () => claims,
    onTouchMoved: () => log.push('moved'),
    onTouchEnded: () => log.push('ended'),
  });
  events.addEventListenerWithFixedPriority(upper, 1);
  events.addEventListenerWithFixedPriority(lower, 2);
  player.drag({ x: 0, y: 0 }, { x: 9, y: 9 }, 1);
  claims = false;
  player.drag({ x: 0, y: 0 }, { x: 9, y: 9 }, 1);
  expect(log).toEqual(['moved']);
});

test('listeners added off stage hear once the node enters, through the same dispatcher object', () => {
  const { director, scene } = headlessGame();
  const node = new Node();
  const early = node.getEventDispatcher();
  const log = [];
  early.addEventListenerWithSceneGraphPriority(
    new EventListenerCustom('ping', () => log.push('node')),
    node,
  );
  early.addCustomEventListener('ping', () => log.push('fixed'));
  director.getEventDispatcher().dispatchCustomEvent('ping');
  expect(log).toEqual([]);
  scene.addChild(node);
  director.getEventDispatcher().dispatchCustomEvent('ping');
  early.dispatchCustomEvent('ping');
  expect(log).toEqual(['node', 'fixed', 'node', 'fixed']);
});

test('a listener that throws does not stop the rest, and the dispatch throws it', () => {
  const events = headlessGame().director.getEventDispatcher();
  let data;
  events.addCustomEventListener('ping', () => JSON.parse('{'));
  events.addCustomEventListener('ping', (event) => (data = event.getUserData()));
  expect(() => events.dispatchCustomEvent('ping', 7)).toThrow(SyntaxError);
  expect(data).toBe(7);
});

test('a dropped node is collected with a listener that has heard and claimed', async () => {
  const { director, scene, step } = headlessGame();
  const make = () => {
    const node = new Node();
    const listener = Object.assign(new EventListenerTouchOneByOne(), {
      onTouchBegan: () => !!node,
    });
    node.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, node);
    scene.addChild(node);
    new SimulatedPlayer(director).tap(node);
    node.removeFromParent();
    step();
    return node;
  };
  expect(await isCollected(make)).toBe(true);
});

test('misuse is refused and changes nothing', () => {
  const { director, scene } = headlessGame();
  const events = director.getEventDispatcher();
  const listener = new EventListenerCustom('ping', () => {});
  expect(() => events.addEventListenerWithFixedPriority(listener, 0)).toThrow(/Priority 0/);
  expect(() => events.addEventListenerWithSceneGraphPriority(listener)).toThrow(/expected a Node/);
  expect(() => events.addEventListenerWithFixedPriority(() => {}, 1)).toThrow(/an EventListener/);
  expect(() => events.addCustomEventListener('ping')).toThrow(/a function for "ping"/);
  events.addEventListenerWithSceneGraphPriority(listener, scene);
  expect(() => events.addEventListenerWithFixedPriority(listener, 1)).toThrow(/in use/);
});

test('a clone has the handlers and the swallowing of a listener that is in use', () => {
  const { director, scene } = headlessGame();
  const events = director.getEventDispatcher();
  const heard = [];
  const note = (event) => heard.push(event.getCurrentTarget()) > 0;
  const touches = EventListenerTouchOneByOne.create();
  touches.setSwallowTouches(true);
  touches.onTouchBegan = (_touch, event) => note(event);
  const [lower, upper] = [new Node(), new Node()];
  scene.addChild(lower);
  scene.addChild(upper);
  for (const listener of [touches, new EventListenerCustom('ping', note)]) {
    events.addEventListenerWithSceneGraphPriority(listener, lower);
    events.addEventListenerWithSceneGraphPriority(listener.clone(), upper);
  }
  new SimulatedPlayer(director).tap({ x: 1, y: 1 });
  events.dispatchCustomEvent('ping');
  expect(heard.map((node) => node === upper)).toEqual([true, true, false]);
});

test('input that a node holds back off stage is held once it enters, until it lets go', () => {
  const { director, scene } = headlessGame();
  const player = new SimulatedPlayer(director);
  const intro = new Node();
  let taps = 0;
  scene.on('tap', () => taps++);
  const release = intro.getEventDispatcher().holdInput();
  scene.addChild(intro);
  player.tap({ x: 1, y: 1 });
  expect(taps).toBe(0);
  release();
  player.tap({ x: 1, y: 1 });
  expect(taps).toBe(1);
});

test('a dispatcher that a node disables off stage is disabled once it enters', () => {
  const { director, scene } = headlessGame();
  const intro = new Node();
  intro.getEventDispatcher().setEnabled(false);
  scene.addChild(intro);
  expect(director.getEventDispatcher().isEnabled()).toBe(false);
});

test("a name's removal reaches a node off stage, but not later listeners or another director", () => {
  const [one, other] = [headlessGame(), headlessGame()];
  const log = [];
  const events = one.director.getEventDispatcher();
  function listening(name) {
    const node = new Node();
    const listener = new EventListenerCustom('ping', () => log.push(name));
    events.addEventListenerWithSceneGraphPriority(listener, node);
    return { node, listener };
  }
  const [pooled, reused, foreign] = ['pooled', 'reused', 'foreign'].map(listening);
  events.removeCustomEventListeners('ping');
  const later = listening('later');
  events.addEventListenerWithSceneGraphPriority(reused.listener, reused.node);
  for (const { node } of [pooled, reused, later]) one.scene.addChild(node);
  other.scene.addChild(foreign.node);
  for (const { director } of [one, other])
    director.getEventDispatcher().dispatchCustomEvent('ping');
  expect(log).toEqual(['later', 'reused', 'foreign']);
});

test('a listener that moves its node to another parent hears the event once, as do the rest', () => {
  const { director, scene } = headlessGame();
  const events = director.getEventDispatcher();
  const log = [];
  const nodes = ['a', 'b', 'c'].map((name) => {
    const node = new Node();
    const hear = () => {
      log.push(name);
      for (const each of nodes) {
        each.removeFromParentAndCleanup(false);
        scene.addChild(each);
      }
    };
    events.addEventListenerWithSceneGraphPriority(new EventListenerCustom('ping', hear), node);
    scene.addChild(node);
    return node;
  });
  events.dispatchCustomEvent('ping');
  expect(log).toEqual(['c', 'b', 'a']);
});

test('a claimed touch is heard once by each node, whichever of them changes parent meanwhile', () => {
  const { director, scene } = headlessGame();
  const homes = [new Node(), new Node()];
  for (const home of homes) scene.addChild(home);
  const log = [];
  const nodes = ['a', 'b', 'c'].map((name) => {
    const node = new Node();
    const listener = new EventListenerTouchOneByOne();
    for (const phase of ['Began', 'Moved', 'Ended']) {
      listener[`onTouch${phase}`] = () => {
        for (const each of nodes) {
          const home = homes.find((other) => other !== each.parent);
          each.removeFromParent();
          home.addChild(each);
        }
        return log.push(name) > 0;
      };
    }
    director.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, node);
    homes[0].addChild(node);
    return node;
  });
  const player = new SimulatedPlayer(director);
  player.press({ x: 5, y: 5 });
  player.moveTo({ x: 50, y: 50 });
  player.release();
  expect(log.join('')).toBe('cbacbacba');
});
