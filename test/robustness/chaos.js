// A game gone mad: random edits of everything, also from inside every kind of callback, beside a
// model of what may be called when. Broken rules are collected, since the engine holds exceptions.
import * as copra from 'copra';
import { EventListenerPhysicsContact, PhysicsBody, PhysicsWorld } from 'copra/physics';
import { isAncestor } from '../support/edits.js';
import { solidTexture } from '../support/headless.js';
import { expectSameFrame, naiveFrame } from '../support/naive.js';

const MAX_NODES = 60;
const MAX_NESTING = 3;
const TRANSITIONS = [
  copra.TransitionFade,
  copra.TransitionSlideInL,
  copra.TransitionFlipX,
  copra.TransitionCrossFade,
  copra.TransitionSplitRows,
];
/** The states in which each hook may be called, and the state it leads to. */
const HOOKS = {
  onEnter: [['out'], 'entered'],
  onEnterTransitionDidFinish: [['entered'], 'finished'],
  onExitTransitionDidStart: [['entered', 'finished'], 'leaving'],
  onExit: [['leaving'], 'out'],
};

class Planned extends Error {}
const isPlanned = (error) =>
  error instanceof Planned || (error instanceof AggregateError && error.errors.every(isPlanned));

export class Chaos {
  steps = 0;
  /** How often each kind of callback ran. */
  calls = {};
  broken = [];
  nodes = [];
  #nesting = 0;
  #lastJob = null;
  #texture = solidTexture();

  constructor(seed) {
    this.random = new copra.Random(seed);
    this.director = new copra.Director({ seed });
    this.Sprite = this.#watched(copra.Sprite);
    this.Scene = this.#watched(copra.Scene);
    this.director.runWithScene(this.#newScene());
  }

  /** Some edits and some input, then a frame, then the checks. */
  frame() {
    const { director, random } = this;
    for (let edits = random.integer(0, 8); edits > 0; edits--) this.#survive(() => this.#edit());
    const touch = new copra.Touch(random.integer(0, 1), random.range(0, 300), random.range(0, 300));
    const phase = random.pick(['began', 'moved', 'ended', 'cancelled']);
    this.#survive(() =>
      director.getEventDispatcher().dispatchEvent(new copra.EventTouch(phase, [touch])),
    );
    this.#survive(() => director.mainLoop(random.pick([1 / 60, 1 / 60, 0, 0.3])));
    this.#lastJob = null;
    this.#check();
  }

  end() {
    this.#nesting = MAX_NESTING;
    this.director.destroy();
    for (const node of this.nodes) this.#require(node.state === 'out', 'a node never exited');
  }

  #require(holds, rule) {
    if (!holds) this.broken.push(`step ${this.steps}: ${rule}`);
  }

  #survive(act) {
    try {
      act();
    } catch (error) {
      if (!isPlanned(error)) throw error;
    }
  }

  #check() {
    const { director } = this;
    const scene = director.getRunningScene();
    for (const node of this.nodes) {
      this.#require(
        node.isRunning() === (node.state !== 'out'),
        'isRunning disagrees with the hooks',
      );
      this.#require(
        node.isRunning() === (node.getDirector() !== null),
        'a bound node is not running',
      );
      if (!(scene instanceof this.Scene)) continue;
      this.#require(
        node.state === (isAncestor(scene, node) ? 'finished' : 'out'),
        `a node is left ${node.state}`,
      );
    }
    if (scene instanceof this.Scene)
      expectSameFrame(copra.readDrawList(director), naiveFrame(scene), director.getWinSize());
  }

  /** What every callback does. */
  #meddle(kind, node) {
    this.calls[kind] = (this.calls[kind] ?? 0) + 1;
    if (this.#nesting === MAX_NESTING || this.random.next() > 0.15) return;
    this.#nesting++;
    try {
      this.#edit(this.random.next() < 0.5 ? node : undefined);
    } finally {
      this.#nesting--;
    }
    if (this.random.next() < 0.1) throw new Planned(kind);
  }

  /** A callback that may run only while its node does, until the model says that it was stopped. */
  #job(kind, node, key) {
    const job = () => {
      this.#require(node.jobs.get(key) === job, `a stopped ${kind} was called`);
      // Leaving the stage pauses an action and does not stop it, so it ends the step that it is in.
      const inSameStep = kind === 'action' && this.#lastJob === job;
      this.#require(node.isRunning() || inSameStep, `a ${kind} was called off stage`);
      if (kind === 'action') this.#lastJob = job;
      this.#meddle(kind, node);
      return true;
    };
    node.jobs.set(key, job);
    return job;
  }

  #watched(Base) {
    const meddle = (kind, node) => this.#meddle(kind, node);
    const require = (holds, rule) => this.#require(holds, rule);
    class Watched extends Base {
      state = 'out';
      jobs = new Map();

      update(dt) {
        super.update(dt);
        if (this.isRunning()) meddle('update', this);
      }

      cleanup() {
        meddle('cleanup', this);
        super.cleanup();
      }
    }
    for (const [hook, [from, to]] of Object.entries(HOOKS)) {
      Watched.prototype[hook] = function () {
        require(from.includes(this.state), `${hook} was called on a node that is ${this.state}`);
        this.state = to;
        meddle(hook, this);
        Base.prototype[hook].call(this);
        meddle(hook, this);
      };
    }
    return Watched;
  }

  #newScene() {
    const scene = new this.Scene();
    this.#remember(scene);
    PhysicsWorld.of(scene).setGravity({ x: 0, y: 0 });
    const contacts = new EventListenerPhysicsContact();
    contacts.onContactBegin = contacts.onContactSeparate = (contact) => {
      this.#meddle('contact', contact.getShapeA().getBody()?.getOwner() ?? undefined);
      return true;
    };
    scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(contacts, scene);
    for (let i = 0; i < 4; i++) scene.addChild(this.#newSprite());
    return scene;
  }

  #newSprite() {
    const sprite = new this.Sprite(this.#texture);
    sprite.setContentSize(200, 200);
    return this.#remember(sprite);
  }

  #remember(node) {
    const idle =
      this.nodes.length < MAX_NODES ? -1 : this.nodes.findIndex((old) => old.state === 'out');
    if (idle >= 0) this.nodes.splice(idle, 1);
    this.nodes.push(node);
    return node;
  }

  #changeScene() {
    const { director, random } = this;
    const scene = this.#newScene();
    const next = random.next() < 0.4 ? new (random.pick(TRANSITIONS))(0.1, scene) : scene;
    random.pick([
      () => director.replaceScene(next),
      () => director.replaceScene(next),
      () => director.pushScene(next),
      () => director.popToRootScene(),
      () => director.popToSceneStackLevel(random.integer(1, 3)),
    ])();
  }

  #edit(node = this.random.pick(this.nodes)) {
    const { random, director } = this;
    const events = node.getEventDispatcher();
    const other = random.pick(this.nodes);
    const slot = random.integer(0, 2);
    const seconds = random.pick([0, 0.02, 0.1]);
    const stop = (key, act) => {
      node.jobs.delete(key);
      act();
    };
    const listen = (key, listener) => {
      events.removeEventListener(node[key]);
      events.addEventListenerWithSceneGraphPriority((node[key] = listener), node);
    };
    const adopt = (child) => {
      if (!child.parent && child instanceof this.Sprite && !isAncestor(child, node))
        node.addChild(child, random.integer(-1, 1));
    };
    this.steps++;
    random.pick([
      () => this.nodes.length <= MAX_NODES && adopt(this.#newSprite()),
      () => adopt(other),
      () => adopt(other),
      () => node.removeFromParentAndCleanup(slot > 0),
      () => random.next() < 0.2 && node.removeAllChildren(),
      () => {
        other.removeFromParentAndCleanup(false);
        adopt(other);
      },
      () => node.setLocalZOrder(random.integer(-2, 2)),
      () => node.setGlobalZOrder(slot - 1),
      () => node.setPosition(random.range(0, 200), random.range(0, 200)),
      () => node.setVisible(slot > 0),
      () => (slot > 0 ? node.resume() : node.pause()),
      () => (slot > 0 ? node.scheduleUpdateWithPriority(slot) : node.unscheduleUpdate()),
      () =>
        node.schedule(this.#job('timer', node, `timer${slot}`), {
          interval: seconds,
          key: `timer${slot}`,
        }),
      () => stop(`timer${slot}`, () => node.unschedule(`timer${slot}`)),
      () => {
        node.stopAllActionsByTag(slot);
        const call = new copra.CallFunc(this.#job('action', node, `action${slot}`));
        const round = new copra.Sequence(
          new copra.RotateBy(seconds, 10),
          call,
          new copra.DelayTime(seconds),
          call.clone(),
        );
        const action =
          random.next() < 0.5 ? new copra.RepeatForever(round) : new copra.Repeat(round, 3);
        action.setTag(slot);
        node.runAction(action);
      },
      () => stop(`action${slot}`, () => node.stopAllActionsByTag(slot)),
      () =>
        listen(
          'custom',
          new copra.EventListenerCustom('ping', this.#job('listener', node, 'custom')),
        ),
      () => stop('custom', () => events.removeEventListener(node.custom)),
      () => {
        const job = this.#job('touch listener', node, 'touch');
        listen(
          'touch',
          Object.assign(new copra.EventListenerTouchOneByOne(), {
            onTouchBegan: job,
            onTouchMoved: job,
            onTouchEnded: job,
          }),
        );
      },
      () => stop('touch', () => events.removeEventListener(node.touch)),
      () => {
        node.offTap?.();
        node.offTap = node.on('tap', this.#job('tap handler', node, 'tap'));
      },
      () => {
        const meddle = () => this.#meddle('component', node);
        if (slot > 0) node.removeAllComponents();
        else
          node.addComponent(
            Object.assign(new copra.Component(), {
              onEnter: meddle,
              onExit: meddle,
              update: meddle,
            }),
          );
      },
      () => {
        const body = slot > 0 && node instanceof this.Sprite ? PhysicsBody.createCircle(150) : null;
        body?.setContactTestBitmask(1);
        node.setPhysicsBody(body);
      },
      () => director.getEventDispatcher().dispatchCustomEvent('ping'),
      () => random.next() < 0.1 && this.#changeScene(),
    ])();
  }
}
