import { ActionManager, actionManager } from '../../../cc/actions/manager.ts';
import { sceneFor } from '../../../cc/app/director.ts';
import { getNotificationNode, setNotificationNode } from '../../../cc/app/notification-node.ts';
import { textureCache } from '../../../cc/assets/texture-cache.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { getDirector } from '../../../cc/app/current.ts';
import { fromFractions } from './colors.ts';
import { Ref } from './ref.ts';
import { Scheduler } from './scheduler.ts';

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
    setNotificationNode(node?: copra.Node) {
      setNotificationNode(this, node);
    },
    getNotificationNode() {
      return getNotificationNode(this);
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
      getNumberOfRunningActions: () => getDirector().getActionManager().getNumberOfRunningActions(),
      removeAllActionsByTag: (tag: number, target: copra.Node) => target.stopAllActionsByTag(tag),
    },
  }),
};
