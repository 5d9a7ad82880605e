import { cleanup, enter, exit, finishEntering, startLeaving } from '../scene/lifecycle.ts';
import { rowOf } from '../scene/node.ts';
import { Scene } from '../scene/scene.ts';
import type { Stage } from '../scene/stage/stage.ts';
import { show } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';

/** What the stack needs of a `TransitionScene`. */
export interface Transition extends Scene {
  getInScene(): Scene;
  /** @internal It has entered, and `outScene` has started to leave. */
  [internal.beginTransition](outScene: Scene | null): void;
  /** @internal @returns Whether there is more to play. */
  [internal.stepTransition](): boolean;
  /** @internal @param stack The old scene is cleaned up unless it is still in here. */
  [internal.endTransition](stack: readonly Scene[]): void;
}

/** Given the scene that a pop returns to, makes the transition to it. */
export type TransitionMaker = (scene: Scene) => Transition;

/** Told by its shape, so that a game without transitions bundles none. */
function asTransition(scene: Scene | null): Transition | null {
  return scene instanceof Scene && internal.beginTransition in scene ? (scene as Transition) : null;
}

/**
 * The scenes of a director. The top one starts to run at the next frame's scene switch. A transition
 * is never on the stack: the scene that it leads to is.
 */
export class SceneStack {
  readonly scenes: Scene[] = [];
  running: Scene | null = null;
  readonly #stage: Stage;
  /** The transition that the next switch takes to the top scene. */
  #pendingTransition: Transition | null = null;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get top(): Scene | null {
    return this.scenes.at(-1) ?? null;
  }

  push(call: string, given: Scene): void {
    this.scenes.push(this.#prepare(call, given));
  }

  replace(given: Scene): void {
    if ((asTransition(given)?.getInScene() ?? given) === this.top) return;
    this.#drop(this.scenes.splice(-1, 1, this.#prepare('replaceScene', given)));
  }

  popTo(level: number, makeTransition?: TransitionMaker): void {
    if (level >= this.scenes.length) return;
    const below = this.scenes[Math.floor(level) - 1];
    const made = below && makeTransition ? makeTransition(below) : null;
    if (made !== null && asTransition(made)?.getInScene() !== below) {
      throw new TypeError(
        'popScene: the function must return a transition to the scene it is given.',
      );
    }
    this.#pendingTransition = made;
    this.#drop(this.scenes.splice(level).toReversed());
  }

  /** Lets the running scene go, if another is on top, and starts that one. */
  switchScenes(): void {
    const transition = asTransition(this.running);
    if (transition) {
      // A transition that the game has overtaken is cut short.
      const incoming = transition.getInScene();
      if (incoming === this.top && transition[internal.stepTransition]()) return;
      this.#cancelTouches();
      this.running = incoming;
      transition[internal.endTransition](this.scenes);
    }
    if (this.running !== this.top) this.#switch();
  }

  #switch(): void {
    this.#checkTop();
    if (this.running) {
      const outgoing = this.running;
      const row = rowOf(outgoing);
      if (!this.#pendingTransition) this.#cancelTouches();
      startLeaving(row);
      if (!this.#pendingTransition || this.top === outgoing) {
        exit(row);
        if (!this.scenes.includes(outgoing)) cleanup(row);
        this.#stage.unbind(row);
        this.running = null;
      }
      // The hooks above may have asked for yet another scene.
      this.#checkTop();
    }
    const { running: outgoing, top } = this;
    if (!top) return;
    const transition = this.#pendingTransition;
    const row = rowOf((this.running = transition ?? top));
    this.#pendingTransition = null;
    this.#stage.checkRoom(row);
    this.#stage.bind(row);
    enter(row);
    if (transition) transition[internal.beginTransition](outgoing);
    else finishEntering(row);
  }

  /** While the scene that leaves still runs, so that its listeners find their nodes as they were. */
  #cancelTouches(): void {
    this.#stage.director.input[internal.gestures].cancelAll(() => true);
  }

  /** Cleans up scenes that have left the stack. Those that still run wait for the switch. */
  #drop(scenes: Scene[]): void {
    const mark = faultMark();
    for (const scene of scenes) if (!scene.getDirector()) cleanup(rowOf(scene));
    throwFaults(mark);
  }

  /** Notes the transition, if it is one. @returns The scene for the stack. */
  #prepare(call: string, given: Scene): Scene {
    const transition = asTransition(given);
    const scene = transition?.getInScene() ?? given;
    if (!(scene instanceof Scene)) {
      throw new TypeError(`${call}: expected a Scene, got ${show(scene)}.`);
    }
    if (this.scenes.includes(scene)) {
      throw new Error(
        `${call}: ${scene.getDescription()} is on the stack already. Pop back to it.`,
      );
    }
    this.#checkFree(call, scene);
    this.#pendingTransition = transition;
    return scene;
  }

  /** The top scene may have been given a parent, or grown, since it was asked for. */
  #checkTop(): void {
    const { top } = this;
    if (!top) return;
    try {
      this.#checkFree('The scene switch', top);
      this.#stage.checkRoom(rowOf(top));
    } catch (error) {
      this.scenes.pop();
      this.#pendingTransition = null;
      throw error;
    }
  }

  #checkFree(call: string, scene: Scene): void {
    const director = scene.getDirector();
    const runsHere = director === this.#stage.director && scene.getScene() === scene;
    if (runsHere || !(director ?? scene.getParent())) return;
    throw new Error(
      `${call}: ${scene.getDescription()} has a parent or another director. Use a new scene.`,
    );
  }
}
