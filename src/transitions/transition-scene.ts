import type { FiniteTimeAction } from '../actions/action.ts';
import type { Director } from '../director/director.ts';
import type { Transition } from '../director/scene-stack.ts';
import type { SizeLike } from '../math/size.ts';
import { cleanup, exit, finishEntering } from '../scene/lifecycle.ts';
import { type Node, rowOf } from '../scene/node.ts';
import { Scene } from '../scene/scene.ts';
import { nonNegative, show } from '../support/checks.ts';
import { holdFault } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { ActionList } from '../timing/action-list.ts';
import { SceneCard } from './scene-card.ts';

/** What a transition holds while it runs. */
interface TransitionState {
  readonly director: Director;
  readonly outScene: Scene | null;
  readonly outgoing: SceneCard;
  readonly incoming: SceneCard;
  readonly releaseInput: () => void;
  /** Of the screen that `play` measured its moves on. */
  readonly size: SizeLike;
  /** Attached to no manager: the transition steps its action itself. */
  readonly actions: ActionList;
  action: FiniteTimeAction | null;
}

/**
 * The way from the running scene to another: `director.replaceScene(new TransitionFade(1, next))`.
 * Both scenes run meanwhile, and input is held back. It keeps to the frames' own time, so a paused
 * or slowed game cannot stall it.
 *
 * At the start, the old scene gets `onExitTransitionDidStart` and the new one `onEnter`. At the
 * end, the old one gets `onExit`, the new one `onEnterTransitionDidFinish`, and the old one
 * `cleanup` unless it stays on the stack. If any of this throws, the frame throws and the new scene
 * still arrives.
 *
 * Each scene has a temporary parent that the transition moves, so its world coordinates change and
 * its own properties do not. If the screen changes size, the moves and grids stretch with it.
 * @example
 * class TransitionDrop extends TransitionScene {
 *   protected play(_outgoing: Node, incoming: Node) {
 *     incoming.y = this.getContentSize().height;
 *     return new TargetedAction(incoming, new EaseBounceOut(new MoveTo(this.getDuration(), Vec2.ZERO)));
 *   }
 * }
 */
export abstract class TransitionScene extends Scene implements Transition {
  /** Which edge of a flip comes towards the eye. */
  static readonly Orientation = { LEFT_OVER: 0, RIGHT_OVER: 1, UP_OVER: 0, DOWN_OVER: 1 } as const;

  readonly #duration: number;
  readonly #inScene: Scene;
  #state: TransitionState | null = null;

  /** @param duration Seconds. */
  constructor(duration: number, scene: Scene) {
    super();
    const call = new.target.name;
    this.#duration = nonNegative(call, 'the duration', duration);
    if (!(scene instanceof Scene) || scene instanceof TransitionScene) {
      const given = scene instanceof Scene ? 'another transition' : show(scene);
      throw new TypeError(`${call}: expected the Scene to go to, got ${given}.`);
    }
    this.#inScene = scene;
  }

  getDuration(): number {
    return this.#duration;
  }

  getInScene(): Scene {
    return this.#inScene;
  }

  /** Ends the transition at this or the next frame's scene switch. */
  finish(): void {
    if (this.#state) stopPlaying(this.#state);
  }

  /**
   * Adds the two scenes' stand-ins to the transition, before the new scene enters. By default that
   * one is on top. Override to wrap either in a clip or an effect; leave moving them to `play`.
   */
  protected arrange(outgoing: Node, incoming: Node): void {
    this.addChild(outgoing);
    this.addChild(incoming);
  }

  /**
   * Sets the first pose, and returns the action whose end is the transition's. It runs on the
   * transition, so aim its parts with `TargetedAction`. The stand-ins are the size of the screen,
   * and turn and scale about its middle. They, and any other children, are dropped at the end.
   * Measure moves on the screen as it is now: their positions are stretched if its size changes.
   */
  protected abstract play(outgoing: Node, incoming: Node): FiniteTimeAction;

  /** @internal */
  [internal.beginTransition](outScene: Scene | null): void {
    const director = this.getDirector()!;
    const outgoing = new SceneCard();
    const incoming = new SceneCard();
    const releaseInput = director.getEventDispatcher().holdInput();
    const size = director.getWinSize();
    const state: TransitionState = {
      director,
      outScene,
      outgoing,
      incoming,
      releaseInput,
      size,
      actions: new ActionList(this),
      action: null,
    };
    this.#state = state;

    carryOn(() => this.arrange(outgoing, incoming));
    for (const card of [outgoing, incoming]) {
      if (card.getDirector()) continue;
      card.removeFromParent();
      this.addChild(card);
    }
    if (outScene) outgoing.mount(outScene);
    carryOn(() => incoming.mount(this.#inScene));
    carryOn(() => {
      const action = this.play(outgoing, incoming);
      state.actions.start(action);
      state.action = action;
    });
    this[internal.stepTransition]();
  }

  /** @internal */
  [internal.stepTransition](): boolean {
    const state = this.#state!;
    const { action, director, outgoing, incoming, size } = state;
    if (!action) return false;
    // The action moves the stand-ins as if the screen had kept its size.
    const { width, height } = director.getWinSize();
    for (const card of [outgoing, incoming]) card.stretchPosition(1, 1);
    const stepped = carryOn(() => action.isDone() || action.step(director.getDeltaTime()));
    for (const card of [outgoing, incoming])
      card.stretchPosition(width / size.width, height / size.height);
    return stepped && !action.isDone();
  }

  /** @internal */
  [internal.endTransition](stack: readonly Scene[]): void {
    const state = this.#state!;
    const { director, outScene, outgoing, incoming } = state;
    this.#state = null;
    carryOn(() => stopPlaying(state));
    state.releaseInput();

    incoming.unmount(this.#inScene, true);
    if (outScene) exit(rowOf(outScene));
    finishEntering(rowOf(this.#inScene));
    if (outScene) {
      if (!stack.includes(outScene)) cleanup(rowOf(outScene));
      outgoing.unmount(outScene, false);
    }

    const row = rowOf(this);
    exit(row);
    cleanup(row);
    director[internal.stage].unbind(row);
    this.removeAllChildrenWithCleanup(false);
  }
}

function stopPlaying(state: TransitionState): void {
  const { action } = state;
  state.action = null;
  state.actions.remove(action, action?.isDone());
}

/** A transition must reach its end whatever throws. @returns Whether nothing did. */
function carryOn(job: () => unknown): boolean {
  try {
    job();
    return true;
  } catch (error) {
    holdFault(error);
    return false;
  }
}
