import { make } from '../../../cc/base/class.ts';
import * as layers from '../../../cc/nodes/layers.ts';
import { ParallaxNode } from '../../../cc/nodes/parallax.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { defaultCameraOf } from './camera.ts';
import { fromBytes } from './colors.ts';
import { inputOf, type KeypadHandler, type TouchHandler } from './layer-input.ts';
import { Node } from './node.ts';
import { releasedAtCleanup } from './ref.ts';

export function createScene(size?: copra.SizeLike): layers.Scene {
  const scene = releasedAtCleanup(make(layers.Scene));
  if (size) scene.setContentSize(size);
  return scene;
}

/** @internal */
export const Scene = bind(layers.Scene, Node, {
  statics: { create: () => createScene(), createWithSize: createScene },
  methods: {
    getDefaultCamera() {
      return defaultCameraOf(this);
    },
  },
});

/** @internal */
export const Layer = bind(layers.Layer, Node, {
  methods: {
    registerScriptTouchHandler(
      handler: TouchHandler,
      isMultiple?: boolean,
      _priority?: number,
      swallows?: boolean,
    ) {
      inputOf(this).onTouch = handler;
      inputOf(this).change({ isMultiple: isMultiple ?? false, swallows: swallows ?? true });
    },
    unregisterScriptTouchHandler() {
      inputOf(this).onTouch = null;
    },
    setTouchEnabled(hearsTouches: boolean) {
      inputOf(this).change({ hearsTouches });
    },
    isTouchEnabled() {
      return inputOf(this).settings.hearsTouches;
    },
    setTouchMode(mode: number) {
      inputOf(this).change({ isMultiple: mode === 0 });
    },
    getTouchMode() {
      return inputOf(this).settings.isMultiple ? 0 : 1;
    },
    setSwallowsTouches(swallows: boolean) {
      inputOf(this).change({ swallows });
    },
    isSwallowsTouches() {
      return inputOf(this).settings.swallows;
    },
    registerScriptKeypadHandler(handler: KeypadHandler) {
      inputOf(this).onKeypad = handler;
    },
    unregisterScriptKeypadHandler() {
      inputOf(this).onKeypad = null;
    },
    setKeyboardEnabled(hearsKeys: boolean) {
      inputOf(this).change({ hearsKeys });
    },
    isKeyboardEnabled() {
      return inputOf(this).settings.hearsKeys;
    },
    // As on a desktop, there is no accelerometer.
    isAccelerometerEnabled: () => false,
    ...needless('registerScriptAccelerateHandler', 'unregisterScriptAccelerateHandler'),
    ...needless('setAccelerometerEnabled', 'setAccelerometerInterval'),
  },
});

const LayerColor = bind(layers.LayerColor, Layer, {
  convert: fromBytes,
  statics: {
    create: (color?: copra.Rgba, width?: number, height?: number) =>
      make(layers.LayerColor, color ?? new copra.Color4B(0, 0, 0, 0), width, height),
  },
  methods: {
    initWithColor(color: copra.Rgba, width?: number, height?: number) {
      return this.init(color, width, height);
    },
  },
});

/** @internal */
export const layerClasses = {
  Scene,
  Layer,
  LayerColor,
  LayerGradient: bind(layers.LayerGradient, LayerColor, { convert: fromBytes }),
  LayerMultiplex: bind(layers.LayerMultiplex, Layer),
  ParallaxNode: bind(ParallaxNode, Node),
};
