import { cleanup, enter, exit, finishEntering } from '../scene/lifecycle.ts';
import { rowOf } from '../scene/node.ts';
import { Scene } from '../scene/scene.ts';
import type { Stage } from '../scene/stage/stage.ts';
import { show } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';

/** The scenes of a director. The top one starts to run at the next frame's scene switch. */
export class SceneStack {
  readonly scenes: Scene[] = [];
  running: Scene | null = null;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get top(): Scene | null {
    return this.scenes.at(-1) ?? null;
  }

  push(call: string, scene: Scene): void {
    this.#check(call, scene);
    this.scenes.push(scene);
  }

  replace(scene: Scene): void {
    if (scene && scene === this.top) return;
    this.#check('replaceScene', scene);
    this.#drop(this.scenes.splice(-1, 1, scene));
  }

  popTo(level: number): void {
    this.#drop(this.scenes.splice(level).toReversed());
  }

  /** Lets the running scene go, if another is on top, and starts that one. */
  switchScenes(): void {
    const { running: outgoing, top: incoming } = this;
    if (outgoing === incoming) return;
    if (outgoing) {
      const row = rowOf(outgoing);
      exit(row);
      if (!this.scenes.includes(outgoing)) cleanup(row);
      this.#stage.unbind(row);
    }
    // The hooks above may have asked for yet another scene.
    const next = this.top;
    this.running = null;
    if (!next) return;
    this.#checkFree('The scene switch', next);
    const row = rowOf(next);
    this.#stage.checkRoom(row);
    this.#stage.bind(row);
    this.running = next;
    enter(row);
    finishEntering(row);
  }

  /** Cleans up scenes that have left the stack. The running one waits for the switch. */
  #drop(scenes: Scene[]): void {
    const mark = faultMark();
    for (const scene of scenes) if (!scene.getDirector()) cleanup(rowOf(scene));
    throwFaults(mark);
  }

  #check(call: string, scene: Scene): void {
    if (!(scene instanceof Scene))
      throw new TypeError(`${call}: expected a Scene, got ${show(scene)}.`);
    if (this.scenes.includes(scene)) {
      throw new Error(
        `${call}: ${scene.getDescription()} is on the stack already. Pop back to it.`,
      );
    }
    if (scene !== this.running) this.#checkFree(call, scene);
  }

  #checkFree(call: string, scene: Scene): void {
    if (!scene.getParent() && !scene.getDirector()) return;
    if (scene === this.top) this.scenes.pop();
    throw new Error(
      `${call}: ${scene.getDescription()} has a parent or another director. Use a new scene.`,
    );
  }
}
