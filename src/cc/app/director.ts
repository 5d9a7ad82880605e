import * as copra from '../../index.ts';
import { type ActionManager, actionManager } from '../actions/manager.ts';
import { Class } from '../base/class.ts';
import { p, type Point, type Size, size } from '../base/geometry.ts';
import { sharePatches } from '../base/kinship.ts';
import { eventManager } from '../events/manager.ts';
import { toAmount, toColor } from '../lenient/values.ts';
import { leniently, warnOnce } from '../lenient/warn.ts';
import type { Scene } from '../nodes/layers.ts';
import { findDirector, getDirector } from './current.ts';
import { getNotificationNode, setNotificationNode } from './notification-node.ts';
import { type Scheduler, scheduler } from './scheduler.ts';
import { areStatsShown, showStats } from './stats.ts';
import { view } from './view.ts';

/** The old engine ran any node as a scene. One that is none gets a scene around it. */
class Holder extends copra.Scene {}

export function sceneFor(node: copra.Node): copra.Scene {
  if (node instanceof copra.Scene) return node;
  const parent = node.getParent();
  if (parent instanceof Holder) return parent;
  const holder = new Holder();
  node.removeFromParentAndCleanup(false);
  holder.addChild(node);
  return holder;
}

export class Director extends Class {
  static readonly PROJECTION_2D = 0;
  static readonly PROJECTION_3D = 1;
  static readonly PROJECTION_CUSTOM = 3;
  static readonly PROJECTION_DEFAULT = 1;
  static readonly EVENT_PROJECTION_CHANGED = 'director_projection_changed';
  static readonly EVENT_AFTER_UPDATE = 'director_after_update';
  static readonly EVENT_AFTER_VISIT = 'director_after_visit';
  static readonly EVENT_AFTER_DRAW = 'director_after_draw';

  static getInstance(): Director {
    return director;
  }

  static _getInstance(): Director {
    return director;
  }

  static get sharedDirector(): Director {
    return director;
  }

  #isPaused = false;
  #isStopped = false;
  #interval: number | null = null;

  /** copra's director, for code that is written for copra. */
  getNative(): copra.Director {
    return getDirector();
  }

  runScene(scene: copra.Node): void {
    this.#show('replaceScene', scene);
  }

  runWithScene(scene: copra.Node): void {
    this.runScene(scene);
  }

  replaceScene(scene: copra.Node): void {
    this.runScene(scene);
  }

  pushScene(scene: copra.Node): void {
    this.#show('pushScene', scene);
  }

  popScene(): void {
    if (this.getRunningScene()) getDirector().popScene();
  }

  popToRootScene(): void {
    getDirector().popToRootScene();
  }

  popToSceneStackLevel(level: number): void {
    getDirector().popToSceneStackLevel(toAmount(level, 'popToSceneStackLevel'));
  }

  getRunningScene(): Scene | null {
    const scene = findDirector()?.getRunningScene() ?? null;
    return (scene instanceof Holder ? (scene.getChildren()[0] ?? scene) : scene) as Scene | null;
  }

  get _runningScene(): Scene | null {
    return this.getRunningScene();
  }

  getNotificationNode(): copra.Node | null {
    return getNotificationNode(getDirector());
  }

  /** A node that is drawn over every scene. */
  setNotificationNode(node: copra.Node | null): void {
    setNotificationNode(getDirector(), node);
  }

  /** Ends every scene. */
  end(): void {
    this.popToSceneStackLevel(0);
  }

  pause(): void {
    this.#isPaused = true;
    this.#keepTime();
  }

  resume(): void {
    this.#isPaused = false;
    this.#keepTime();
  }

  isPaused(): boolean {
    return this.#isPaused;
  }

  /** Time stops. Frames go on, because input arrives with them and a game resumes from its handlers. */
  stopAnimation(): void {
    this.#isStopped = true;
    this.#keepTime();
  }

  startAnimation(): void {
    this.#isStopped = false;
    this.#keepTime();
  }

  /** Seconds. */
  getAnimationInterval(): number {
    return this.#interval ?? getDirector().getAnimationInterval();
  }

  /** It only reads back. In a browser the old engine's pace was `cc.game.setFrameRate`'s alone. */
  setAnimationInterval(seconds: number | null): void {
    this.#interval = seconds;
  }

  getDeltaTime(): number {
    return getDirector().getDeltaTime();
  }

  get _deltaTime(): number {
    return this.getDeltaTime();
  }

  getSecondsPerFrame(): number {
    return this.getDeltaTime();
  }

  getTotalFrames(): number {
    return getDirector().getTotalFrames();
  }

  getWinSize(): Size {
    return size(getDirector().getWinSize());
  }

  getWinSizeInPixels(): Size {
    return size(getDirector().getWinSize().scale(this.getContentScaleFactor()));
  }

  getVisibleSize(): Size {
    return view.getVisibleSize();
  }

  getVisibleOrigin(): Point {
    return view.getVisibleOrigin();
  }

  /** From CSS pixels off the canvas's top left. */
  convertToGL(point: Point): Point {
    return p(getDirector().convertToGL(point));
  }

  convertToUI(point: Point): Point {
    return p(getDirector().convertToUI(point));
  }

  getContentScaleFactor(): number {
    return copra.assets.getContentScaleFactor();
  }

  /** The pixels for each point in the files that load from now on. */
  setContentScaleFactor(factor: number): void {
    leniently(() => copra.assets.setContentScaleFactor(Number(factor)));
  }

  getProjection(): number {
    return getDirector().getProjection() === copra.Projection._2D ? 0 : 1;
  }

  setProjection(projection: number): void {
    getDirector().setProjection(projection ? copra.Projection._3D : copra.Projection._2D);
    eventManager.dispatchCustomEvent(Director.EVENT_PROJECTION_CHANGED, this);
  }

  setClearColor(color: copra.Rgba): void {
    const shown = getDirector().getView();
    if (shown instanceof copra.WebGLView) (shown.canvas as HTMLElement).style.background = 'none';
    getDirector().setClearColor(toColor(color, 'setClearColor'));
  }

  isDisplayStats(): boolean {
    return areStatsShown();
  }

  setDisplayStats(shown: boolean): void {
    showStats(Boolean(shown));
  }

  getScheduler(): Scheduler {
    return scheduler;
  }

  getActionManager(): ActionManager {
    return actionManager;
  }

  getOpenGLView(): typeof view {
    return view;
  }

  // copra has no depth buffer, always blends, and frees what is not in use.
  setDepthTest(_on: boolean): void {}
  setAlphaBlending(_on: boolean): void {}
  purgeCachedData(): void {}
  setNextDeltaTimeZero(_zero: boolean): void {}

  #show(call: 'replaceScene' | 'pushScene', scene: copra.Node): void {
    if (!(scene instanceof copra.Node))
      return warnOnce(`${call}: expected a scene, got ${String(scene)}.`);
    sharePatches();
    leniently(() => getDirector()[call](sceneFor(scene)));
  }

  #keepTime(): void {
    if (this.#isPaused || this.#isStopped) getDirector().pause();
    else getDirector().resume();
  }
}

export const director = new Director();

export function contentScaleFactor(): number {
  return director.getContentScaleFactor();
}
