import { EventDispatcher } from '../events/dispatcher.ts';
import { countDrawn } from '../graphics/draw-count.ts';
import { DrawList } from '../graphics/draw-list.ts';
import { project, Projection } from '../graphics/projection.ts';
import type { Pixels } from '../graphics/texture.ts';
import { packPremultiplied, type Rgba } from '../math/color.ts';
import { Random } from '../math/random.ts';
import { Rect } from '../math/rect.ts';
import type { Size, SizeLike } from '../math/size.ts';
import type { Point, Vec2 } from '../math/vec2.ts';
import { addDirector, currentDirector, setRunningDirector } from '../scene/directors.ts';
import { compareDrawOrder } from '../scene/draw-order.ts';
import { rowOf } from '../scene/node.ts';
import { Renderer } from '../scene/renderer.ts';
import type { Row } from '../scene/row.ts';
import type { Scene } from '../scene/scene.ts';
import { Stage } from '../scene/stage/stage.ts';
import { checkRgb } from '../scene/tint.ts';
import { workUnder } from '../scene/work.ts';
import { nonNegative } from '../support/checks.ts';
import { attempt, faultMark, holdFault, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { drainAutoreleased } from '../support/ref.ts';
import { ActionManager } from '../timing/action-manager.ts';
import { Scheduler } from '../timing/scheduler.ts';
import { FixedStep } from './fixed-step.ts';
import { Input } from './input.ts';
import { type DirectorMoment, MomentEmitter } from './moments.ts';
import { SceneStack, type TransitionMaker } from './scene-stack.ts';
import { ResolutionPolicy, Screen, type ScreenSettings } from './screen.ts';
import type { View } from './view.ts';

export interface DirectorOptions {
  /** The size that the game is laid out for, in points. 960 × 640 by default. */
  designSize?: SizeLike;
  resolutionPolicy?: ResolutionPolicy;
  projection?: Projection;
  /** Without one the director is headless, and runs only when `mainLoop` is called. */
  view?: View;
  /** For `random`. By default every run has another. */
  seed?: number;
  /** Seconds: see `setFixedStep`. */
  fixedStep?: number;
}

export interface FrameStats {
  /** Milliseconds that the last `mainLoop` took. */
  readonly frameTime: number;
  /** 0 when headless. */
  readonly drawCalls: number;
  readonly quads: number;
  /** Of meshes; quads are not counted twice. */
  readonly triangles: number;
  readonly nodes: number;
}

/** Runs a stack of scenes, frame by frame. Any number can share a page or a process. */
export class Director {
  /** The engine's only source of randomness. Use it too, and your game replays. */
  readonly random: Random;
  readonly input = new Input(this, () => this.#moments.emit('background', 0));
  /** @internal */
  [internal.screen]: Screen;
  /** @internal */
  readonly [internal.stage] = new Stage(this);
  /** @internal What the last frame drew. */
  readonly [internal.drawList] = new DrawList(this[internal.stage].quads);

  #view: View | null;
  readonly #renderer = new Renderer(this[internal.drawList]);
  readonly #stack = new SceneStack(this[internal.stage]);
  readonly #scheduler = new Scheduler();
  readonly #actions = new ActionManager();
  readonly #events = new EventDispatcher();
  readonly #unregister: () => void;
  readonly #moments = new MomentEmitter();
  #state: 'idle' | 'inFrame' | 'ending' | 'destroyed' = 'idle';
  #paused = false;
  #animating = false;
  #animationInterval = 0;
  #drivers = 0;
  #drawing = false;
  #fixedStep: FixedStep | null = null;
  #frames = 0;
  #deltaTime = 0;
  #frameTime = 0;
  #drawCalls = 0;

  /** The director whose frame is running, else the newest. Nodes have `getDirector()`. */
  static getInstance(): Director {
    const director = currentDirector();
    if (!director)
      throw new Error('getInstance: there is no director yet. Make one with new Director().');
    return director;
  }

  constructor(options: DirectorOptions = {}) {
    const {
      designSize = { width: 960, height: 640 },
      resolutionPolicy: policy = ResolutionPolicy.SHOW_ALL,
      projection = Projection._3D,
      seed = Math.random() * 2 ** 32,
    } = options;
    this.random = new Random(seed);
    this.setFixedStep(options.fixedStep ?? 0);
    this[internal.screen] = this.#applyScreen({
      designSize,
      policy,
      projection,
      frameSize: null,
      pixelRatio: 1,
    });

    const { [internal.stage]: stage } = this;
    this.#scheduler.scheduleUpdate(this.#actions, Scheduler.PRIORITY_SYSTEM);
    const roots = (): Row[] => this.#stack.scenes.map(rowOf);
    this.#scheduler[internal.waiting] = () => workUnder(roots(), 'schedule');
    this.#actions[internal.waiting] = () => workUnder(roots(), 'actions');
    this.#events[internal.waiting] = () => workUnder(roots(), 'listeners');
    this.#events[internal.hasDirector] = true;
    this.#events[internal.switchboard].order = {
      get version() {
        return stage.version;
      },
      compare: (a, b) => compareDrawOrder(rowOf(a), rowOf(b)),
    };

    this.#view = options.view ?? null;
    this.#view?.attach(this);
    this.#unregister = addDirector(this);
  }

  // Scenes. A switch waits for the frame, so it is safe to ask for one from anywhere.

  /** Starts the first scene and, with a view, the loop. */
  runWithScene(scene: Scene): void {
    const { top } = this.#stack;
    if (top)
      throw new Error(`runWithScene: ${top.getDescription()} is running. Use replaceScene().`);
    this.#checkAlive('runWithScene');
    this.#stack.push('runWithScene', scene);
    this.startAnimation();
  }

  /** Swaps the top scene for another, and cleans the old one up. */
  replaceScene(scene: Scene): void {
    if (this.#stack.top) this.#stack.replace(scene);
    else this.runWithScene(scene);
  }

  /** Covers the running scene, which exits but keeps its timers and actions for its return. */
  pushScene(scene: Scene): void {
    if (this.#stack.top) this.#stack.push('pushScene', scene);
    else this.runWithScene(scene);
  }

  /**
   * Goes back to the scene below. Popping the last one leaves the screen empty.
   * @example director.popScene((below) => new TransitionFade(0.5, below));
   */
  popScene(transition?: TransitionMaker): void {
    if (!this.#stack.top) throw new Error('popScene: there is no scene. Run one first.');
    this.popToSceneStackLevel(this.#stack.scenes.length - 1, transition);
  }

  popToRootScene(transition?: TransitionMaker): void {
    this.popToSceneStackLevel(1, transition);
  }

  /**
   * Scenes that are dropped from the middle of the stack are cleaned up at once.
   * @param level How many scenes stay.
   */
  popToSceneStackLevel(level: number, transition?: TransitionMaker): void {
    this.#stack.popTo(nonNegative('popToSceneStackLevel', 'the level', level), transition);
  }

  getRunningScene(): Scene | null {
    return this.#stack.running;
  }

  /** @internal Whether another scene has been asked for, and has not yet taken over. */
  [internal.isSwitching](): boolean {
    return this.#stack.running !== this.#stack.top;
  }

  // Time

  /**
   * Runs one whole frame: input, actions, updates, timers, physics, the scene switch, drawing. If a
   * callback throws, the frame is finished first and the exception is thrown from here. Several
   * exceptions are thrown as one `AggregateError`.
   * @param dt Seconds. It is not clamped.
   */
  mainLoop(dt: number): void {
    nonNegative('mainLoop', 'dt', dt);
    this.#checkAlive('mainLoop');
    if (this.#state !== 'idle') throw new Error('mainLoop: called from inside a frame.');
    const start = performance.now();
    const mark = faultMark();
    const outer = setRunningDirector(this);
    this.#state = 'inFrame';
    this.#deltaTime = dt;
    attempt(this.#readInput, dt);
    const fixed = this.#paused ? null : this.#fixedStep;
    const steps = fixed?.take(dt) ?? 1;
    this.#deltaTime = steps === 0 ? 0 : (fixed?.seconds ?? dt);
    // Scenes switch after every step, so that it does not matter how steps fall into frames.
    for (let step = 0; step < steps || step === 0; step++) {
      if (step < steps) attempt(this.#update, this.#deltaTime);
      attempt(this.#switchScenes, dt);
    }
    attempt(this.#reviewGestures, dt);
    attempt(this.#draw, dt);
    attempt(drainAutoreleased, dt);
    this.#frames++;
    this.#endFrame();
    setRunningDirector(outer);
    this.#frameTime = performance.now() - start;
    throwFaults(mark);
  }

  /** Lets the view call `mainLoop` at the display's pace. */
  startAnimation(): void {
    this.#animating = true;
    this.#syncLoop();
  }

  stopAnimation(): void {
    this.#animating = false;
    this.#view?.setAnimating(false);
  }

  /**
   * Caps the frame rate, to spare a battery: the view skips frames of the display. A cap that does
   * not divide the display's rate holds on average, to within 1%.
   * @param seconds The least between frames, such as 1 / 30. 0, the default, is the display's rate.
   */
  setAnimationInterval(seconds: number): void {
    this.#animationInterval = nonNegative('setAnimationInterval', 'the interval', seconds);
    this.#syncLoop();
  }

  getAnimationInterval(): number {
    return this.#animationInterval;
  }

  /** @internal While a playback or an inspector calls `mainLoop`, the view does not. Calls nest. */
  [internal.setDriven](driven: boolean): void {
    this.#drivers += driven ? 1 : -1;
    this.#syncLoop();
  }

  /**
   * Runs actions, updates and timers in steps of one length, as many in a frame as time has passed
   * for, so that a game behaves the same on every display. The scene switch runs in those steps
   * too. A frame runs at most 1,000. A step may run up to half a step early, so that a jittering 60
   * Hz display gets exactly one in each frame.
   * @param seconds 0, the default, is one step for each frame.
   */
  setFixedStep(seconds: number): void {
    this.#fixedStep = nonNegative('setFixedStep', 'the step', seconds)
      ? new FixedStep(seconds)
      : null;
  }

  getFixedStep(): number {
    return this.#fixedStep?.seconds ?? 0;
  }

  /** Stops time. Frames are still drawn, and input is still heard. */
  pause(): void {
    this.#paused = true;
  }

  resume(): void {
    this.#paused = false;
  }

  isPaused(): boolean {
    return this.#paused;
  }

  /** Seconds that the running or the last frame stands for. With a fixed step, that step or 0. */
  getDeltaTime(): number {
    return this.#deltaTime;
  }

  getTotalFrames(): number {
    return this.#frames;
  }

  getStats(): FrameStats {
    return {
      frameTime: this.#frameTime,
      drawCalls: this.#drawCalls,
      ...countDrawn(this[internal.drawList]),
      nodes: this[internal.stage].nodeCount,
    };
  }

  /**
   * Calls `callback` at a moment of every frame, or when the director is destroyed. The two moments
   * around the update are left out while it is paused.
   * @returns A function that unsubscribes.
   */
  on(moment: DirectorMoment, callback: (dt: number) => unknown): () => void {
    return this.#moments.subscribe(moment, callback);
  }

  // The screen

  setDesignResolutionSize(
    width: number,
    height: number,
    policy = this[internal.screen].settings.policy,
  ): void {
    this[internal.changeScreen]({ designSize: { width, height }, policy });
  }

  /** The size of a scene in points: the design size, but for a policy that fixes only one side. */
  getWinSize(): Size {
    return this[internal.screen].winSize;
  }

  /** Less than `getWinSize` where the policy crops. */
  getVisibleSize(): Size {
    return this[internal.screen].visibleRect.size;
  }

  getVisibleOrigin(): Vec2 {
    return this[internal.screen].visibleRect.origin;
  }

  getVisibleRect(): Rect {
    return this[internal.screen].visibleRect;
  }

  /** Device pixels for each design point, by the screen's size and pixel ratio. */
  getPixelsPerPoint(): number {
    return this[internal.screen].pixelsPerPoint;
  }

  /** From CSS pixels off the canvas's top left to design points. */
  convertToGL(point: Point): Vec2 {
    return this[internal.screen].toDesign(point);
  }

  /** From design points to CSS pixels off the canvas's top left. */
  convertToUI(point: Point): Vec2 {
    return this[internal.screen].toCanvas(point);
  }

  setProjection(projection: Projection): void {
    this[internal.changeScreen]({ projection });
  }

  getProjection(): Projection {
    return this[internal.screen].settings.projection;
  }

  /** Channels run 0-255. Black by default. */
  setClearColor(color: Rgba): void {
    checkRgb('setClearColor', color);
    this[internal.drawList].clearColor = packPremultiplied(color);
  }

  /**
   * Draws the scene as it is now, and returns the picture. No time passes. The bars around the
   * scene are left out. It throws without a view, and while the context is lost.
   */
  captureScreen(): Pixels {
    if (!this.#view?.getPainter?.())
      throw new Error(
        'captureScreen: there are no pixels without a view, or while its context is lost.',
      );
    if (this.#drawing)
      throw new Error('captureScreen: called while the frame is drawn. Call it before or after.');
    const mark = faultMark();
    this.#drawScene();
    throwFaults(mark);
    return this.#view.capture!();
  }

  /** @internal */
  [internal.changeScreen](changes: Partial<ScreenSettings>): void {
    this[internal.screen] = this.#applyScreen({ ...this[internal.screen].settings, ...changes });
    this[internal.stage].fitToScreen();
  }

  // Parts

  getView(): View | null {
    return this.#view;
  }

  getScheduler(): Scheduler {
    return this.#scheduler;
  }

  getActionManager(): ActionManager {
    return this.#actions;
  }

  getEventDispatcher(): EventDispatcher {
    return this.#events;
  }

  /** Ends every scene and frees the view. Inside a frame, that happens when the frame ends. */
  destroy(): void {
    if (this.#state === 'inFrame') this.#state = 'ending';
    if (this.#state !== 'idle') return;
    const mark = faultMark();
    this.#state = 'ending';
    this.#endFrame();
    throwFaults(mark);
  }

  readonly #readInput = (dt: number): void => {
    this.#view?.beginFrame();
    this.input[internal.flush](dt);
  };

  readonly #reviewGestures = (): void => this.input[internal.gestures].review();

  readonly #update = (dt: number): void => {
    if (this.#paused) return;
    this.#moments.emit('beforeUpdate', dt);
    this[internal.drawList].time += dt * this.#scheduler.getTimeScale();
    this.#scheduler[internal.queue].run(dt * this.#scheduler.getTimeScale());
    this.#moments.emit('afterUpdate', dt);
  };

  readonly #switchScenes = (): void => this.#stack.switchScenes();

  readonly #draw = (dt: number): void => {
    this.#moments.emit('beforeDraw', dt);
    this.#drawScene();
    this.#moments.emit('afterDraw', dt);
  };

  #drawScene(): void {
    this.#drawing = true;
    try {
      const { running } = this.#stack;
      const { visibleRect, pixelsPerPoint } = this[internal.screen];
      this.#renderer.begin(visibleRect, pixelsPerPoint);
      this[internal.stage].draw(running && rowOf(running), this.#renderer, visibleRect);
      this.#renderer.end();
      this.#drawCalls = this.#view?.present(this[internal.drawList]) ?? 0;
    } finally {
      this.#drawing = false;
    }
  }

  #syncLoop(): void {
    const animating = this.#animating && !this.#drivers && this.#state !== 'destroyed';
    this.#view?.setAnimating(animating, this.#animationInterval);
  }

  #endFrame(): void {
    if (this.#state !== 'ending') {
      this.#state = 'idle';
      return;
    }
    this.#state = 'destroyed';
    while (this.#stack.top || this.#stack.running) {
      try {
        this.#stack.popTo(0);
      } catch (error) {
        holdFault(error);
      }
      attempt(this.#switchScenes, 0);
    }
    // An empty frame makes the stage and the draw list let go of what they drew.
    this.#renderer.begin(null, 1);
    this[internal.stage].draw(null, this.#renderer, Rect.ZERO);
    this.#renderer.end();
    this.#moments.emit('destroy', 0);
    this.#moments.clear();
    this.#scheduler.unscheduleAll();
    this.#events.removeAllEventListeners();
    this.#view?.destroy();
    // A node that the game keeps still knows its director, and must not hold the canvas through it.
    this.#view = null;
    this.#unregister();
  }

  #applyScreen(settings: ScreenSettings): Screen {
    const screen = new Screen(settings);
    const { width, height } = screen.winSize;
    project(this[internal.drawList].projection, new Rect(0, 0, width, height), screen.eye);
    return screen;
  }

  #checkAlive(call: string): void {
    if (this.#state === 'destroyed')
      throw new Error(`${call}: this director is destroyed. Make a new one.`);
  }
}
