/** The animations of Studio 1.x's UI editor, which games play by the names of the file and the action. */
import type * as copra from '../../index.ts';
import * as studio from '../../studio/index.ts';
import type { Action } from '../actions/action.ts';
import { path } from '../base/path.ts';

/** One animation of the copy of a file that was built last. */
export class ActionObject {
  readonly #root: copra.Node;
  readonly #timeline: studio.ActionTimeline;
  readonly #clip: studio.AnimationInfo;
  #loops: boolean;

  constructor(root: copra.Node, scene: studio.StudioScene, clip: studio.AnimationInfo) {
    this.#root = root;
    this.#timeline = new studio.ActionTimeline(scene);
    this.#clip = clip;
    this.#loops = clip.loops ?? false;
  }

  /** @param then A `cc.callFunc`, which is run as each round ends. */
  play(then?: Action): void {
    const timeline = this.#timeline;
    if (!timeline.getTarget()) this.#root.runAction(timeline);
    timeline.setLastFrameCallFunc(then ? () => this.#root.runAction(then as never) : null);
    timeline.play(this.#clip.name, this.#loops);
  }

  pause(): void {
    this.#timeline.pause();
  }

  stop(): void {
    this.#timeline.pause();
    this.#root.stopAction(this.#timeline);
  }

  isPlaying(): boolean {
    return this.#timeline.isPlaying();
  }

  getName(): string {
    return this.#clip.name;
  }

  setLoop(loops: boolean): void {
    this.#loops = Boolean(loops);
  }

  getLoop(): boolean {
    return this.#loops;
  }

  /** Seconds. */
  getTotalTime(): number {
    return this.#clip.endIndex / 60;
  }
}

/** By a file's name without its folder. */
const actions = new Map<string, ActionObject[]>();

export function noteActions(root: copra.Node, scene: studio.StudioScene): void {
  const { clips } = scene.data.timeline;
  if (clips.length > 0)
    actions.set(
      path.basename(scene.name)!,
      clips.map((clip) => new ActionObject(root, scene, clip)),
    );
}

export const actionManager = {
  getActionByName(file: string, name: string): ActionObject | null {
    return actions.get(path.basename(file)!)?.find((action) => action.getName() === name) ?? null;
  },

  playActionByName(file: string, name: string, then?: Action): ActionObject | null {
    const action = actionManager.getActionByName(file, name);
    action?.play(then);
    return action;
  },

  stopActionByName(file: string, name: string): void {
    actionManager.getActionByName(file, name)?.stop();
  },

  releaseActions(): void {
    actions.clear();
  },

  clear(): void {
    actions.clear();
  },
};
