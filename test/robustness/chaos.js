// A game gone mad: random edits of everything, also from inside every kind of callback, beside a
// model of what may be called when. Broken rules are collected, since the engine holds exceptions.
import * as copra from 'copra';
import { EventListenerPhysicsContact, PhysicsWorld } from 'copra/physics';
import { solidTexture } from '../support/headless.js';
import { expectSameFrame, naiveFrame } from '../support/naive.js';
import { doMischief } from './mischief.js';
import { watchedClasses } from './watched.js';

const MAX_NODES = 60;
const MAX_NESTING = 3;
/** An edit from one of these may show only in the next frame. */
const LATE = ['draw', 'visit', 'moment'];
const EVERYWHERE = { x: -1e5, y: -1e5, width: 2e5, height: 2e5 };

class Planned extends Error {}
const causesOf = (error) =>
  error instanceof AggregateError ? error.errors.flatMap(causesOf) : [error];
const isPlanned = (error) => causesOf(error).every((cause) => cause instanceof Planned);

const isScope = (node) =>
  node instanceof copra.ClippingNode ||
  node.isClippingEnabled?.() ||
  node.getEffects?.().length > 0 ||
  node.getGrid?.()?.isActive();

/** Through the scopes, and without their stencils and what they draw themselves. */
const spritesOf = (drawn) =>
  drawn.flatMap((each) =>
    each.content ? spritesOf(each.content) : each.node instanceof copra.Sprite ? [each] : [],
  );

function isOnStage(node, scene) {
  if (node.host) return node.host.getStencil() === node && isOnStage(node.host, scene);
  return node === scene || (node.parent !== null && isOnStage(node.parent, scene));
}

export class Chaos {
  steps = 0;
  /** How often each kind of callback ran. */
  calls = {};
  /** How many frames were compared with the naive one. */
  compared = 0;
  broken = [];
  nodes = [];
  classes = watchedClasses(this);
  #nesting = 0;
  /** The kinds of callback that are meddling now, outermost first. */
  #meddlers = [];
  #lastJob = null;
  #editedLate = false;
  #texture = solidTexture();

  constructor(seed) {
    this.random = new copra.Random(seed);
    this.director = new copra.Director({ seed });
    this.director.runWithScene(this.newScene());
  }

  get hasRoom() {
    return this.nodes.length <= MAX_NODES;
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
    this.#editedLate = false;
    this.#survive(() => director.mainLoop(random.pick([1 / 60, 1 / 60, 0, 0.3])));
    if (this.#editedLate) this.#quietly(() => director.mainLoop(0));
    this.#lastJob = null;
    this.#check();
  }

  end() {
    this.#quietly(() => this.director.destroy());
    for (const node of this.nodes) this.require(node.state === 'out', 'a node never exited');
  }

  require(holds, rule) {
    if (!holds) this.broken.push(`step ${this.steps}: ${rule}`);
  }

  /** What every callback does. */
  meddle(kind, node) {
    this.calls[kind] = (this.calls[kind] ?? 0) + 1;
    if (this.#nesting === MAX_NESTING || this.random.next() > 0.15) return;
    this.#editedLate ||= LATE.includes(kind);
    this.#nesting++;
    this.#meddlers.push(kind);
    try {
      this.#edit(this.random.next() < 0.5 ? node : undefined);
    } finally {
      this.#nesting--;
      this.#meddlers.pop();
    }
    if (this.random.next() < 0.1) throw new Planned(kind);
  }

  /** A callback that may run only while its node does, until the model says that it was stopped. */
  job(kind, node, key) {
    const job = () => {
      this.require(node.jobs.get(key) === job, `a stopped ${kind} was called`);
      // Leaving the stage pauses an action and does not stop it, so it ends the step that it is in.
      const inSameStep = kind === 'action' && this.#lastJob === job;
      this.require(node.isRunning() || inSameStep, `a ${kind} was called off stage`);
      if (kind === 'action') this.#lastJob = job;
      this.meddle(kind, node);
      return true;
    };
    node.jobs.set(key, job);
    return job;
  }

  newScene() {
    const scene = this.#remember(new this.classes.Scene());
    PhysicsWorld.of(scene).setGravity({ x: 0, y: 0 });
    const contacts = new EventListenerPhysicsContact();
    contacts.onContactBegin = contacts.onContactSeparate = (contact) => {
      this.meddle('contact', contact.getShapeA().getBody()?.getOwner() ?? undefined);
      return true;
    };
    scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(contacts, scene);
    for (let i = 0; i < 4; i++) scene.addChild(this.newNode());
    return scene;
  }

  newNode() {
    const { Sprite, Drawing, Visiting, Clip, RectangleClip, Effect, Grid } = this.classes;
    const node = this.random.pick([
      ...Array(6).fill(() => new Sprite(this.#texture)),
      () => new Drawing(this.#texture),
      () => new Visiting(this.#texture),
      () => new Clip(),
      () => new RectangleClip(EVERYWHERE),
      () => new Effect(new copra.GreyEffect()),
      () => new Grid(),
    ])();
    node.setContentSize(200, 200);
    return this.#remember(node);
  }

  newStencil(host) {
    return Object.assign(this.newNode(), { host });
  }

  /** A `draw` may be a stencil's, and a clip that is painted from there is rightly refused. */
  paint(node) {
    try {
      new copra.RenderTexture(9, 9, { director: this.director }).paint(node);
    } catch (error) {
      const isDrawing = this.#meddlers.some((kind) => kind === 'draw' || kind === 'visit');
      const isRefusal = ({ message }) => isDrawing && message.endsWith('inside its own stencil.');
      const others = causesOf(error).filter((cause) => !isRefusal(cause));
      if (others.length > 0) throw new AggregateError(others, String(others[0]), { cause: error });
    }
  }

  #survive(act) {
    try {
      act();
    } catch (error) {
      if (!isPlanned(error)) throw error;
    }
  }

  #quietly(act) {
    this.#nesting = MAX_NESTING;
    act();
    this.#nesting = 0;
  }

  #check() {
    const { director } = this;
    const scene = director.getRunningScene();
    const settled = scene instanceof this.classes.Scene;
    for (const node of this.nodes) {
      const running = node.isRunning();
      this.require(running === (node.state !== 'out'), 'isRunning disagrees with the hooks');
      this.require(running === (node.getDirector() !== null), 'a bound node is not running');
      this.require(running || !node.getPhysicsBody()?.getWorld(), 'a body outstayed its node');
      const expected = isOnStage(node, scene) ? 'finished' : 'out';
      if (settled) this.require(node.state === expected, `a node is left ${node.state}`);
    }
    if (!settled) return;
    const drawn = spritesOf(copra.readDrawList(director));
    expectSameFrame(drawn, naiveFrame(scene, isScope), director.getWinSize());
    this.compared++;
  }

  #remember(node) {
    const idle =
      this.nodes.length < MAX_NODES ? -1 : this.nodes.findIndex((old) => old.state === 'out');
    if (idle >= 0) this.nodes.splice(idle, 1);
    this.nodes.push(node);
    return node;
  }

  #edit(node = this.random.pick(this.nodes)) {
    this.steps++;
    doMischief(this, node);
  }
}
