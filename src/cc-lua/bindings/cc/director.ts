import { ActionManager, actionManager } from '../../../cc/actions/manager.ts';
import { sceneFor } from '../../../cc/app/director.ts';
import { textureCache } from '../../../cc/assets/texture-cache.ts';
import { toAmount } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { getDirector } from '../../../cc/app/current.ts';
import { fromFractions } from './colors.ts';
import { Ref } from './ref.ts';

/** The targets of `scheduleScriptFunc`, by the number that the script was given. */
const entries = new WeakMap<copra.Scheduler, Map<number, object>>();
let lastEntry = 0;

const Scheduler = bind(copra.Scheduler, Ref, {
  methods: {
    scheduleScriptFunc(callback: (dt: number) => unknown, interval: number, paused?: boolean) {
      const target = {};
      this.schedule(callback, target, toAmount(interval, 'scheduleScriptFunc'), Boolean(paused));
      entries.set(this, (entries.get(this) ?? new Map<number, object>()).set(++lastEntry, target));
      return lastEntry;
    },
    unscheduleScriptEntry(entry: number) {
      const target = entries.get(this)?.get(entry);
      if (target) this.unscheduleAllForTarget(target);
      entries.get(this)?.delete(entry);
    },
  },
});

const Director = bind(copra.Director, Ref, {
  statics: { getInstance: getDirector },
  methods: {
    // A second scene takes the place of the first, where Cocos only complained in a debug build.
    runWithScene(scene: copra.Node) {
      this.replaceScene(sceneFor(scene));
    },
    replaceScene(scene: copra.Node) {
      this.replaceScene(sceneFor(scene));
    },
    pushScene(scene: copra.Node) {
      this.pushScene(sceneFor(scene));
    },
    getActionManager: () => actionManager,
    getTextureCache: () => textureCache,
    getSecondsPerFrame() {
      return this.getDeltaTime();
    },
    getFrameRate() {
      return 1 / (this.getDeltaTime() || this.getAnimationInterval());
    },
    getZEye() {
      return this.getWinSize().height / 1.1566;
    },
    getSafeAreaRect() {
      return this.getVisibleRect();
    },
    setClearColor(color: copra.Rgba) {
      this.setClearColor(fromFractions(color));
    },
    setProjection(projection: number) {
      this.setProjection(projection === 0 ? copra.Projection._2D : copra.Projection._3D);
    },
    getProjection() {
      return this.getProjection() === copra.Projection._2D ? 0 : 1;
    },
    ...needless('setDepthTest', 'setAlphaBlending', 'purgeCachedData', 'setNextDeltaTimeZero'),
    ...needless('setDefaultValues', 'setGLDefaultValues', 'setViewport'),
  },
});

/** @internal */
export const directorClasses = {
  Director,
  Scheduler,
  ActionManager: bind(ActionManager, Ref, {
    methods: {
      getNumberOfRunningActionsInTarget: (target: copra.Node) => target.getNumberOfRunningActions(),
      removeAllActionsByTag: (tag: number, target: copra.Node) => target.stopAllActionsByTag(tag),
    },
  }),
};
