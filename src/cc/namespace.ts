/** The part of the `cc` object that is in the script itself. `index.ts` adds the rest. */
import { actions } from './actions/index.ts';
import { configuration } from './app/configuration.ts';
import { contentScaleFactor, Director, director } from './app/director.ts';
import { game } from './app/game.ts';
import { LoaderScene } from './app/loader-scene.ts';
import * as log from './app/log.ts';
import * as pixels from './app/pixels.ts';
import { ContainerStrategy, ContentStrategy, ResolutionPolicy } from './app/policy.ts';
import { Scheduler } from './app/scheduler.ts';
import { sys } from './app/sys.ts';
import { screen, view, visibleRect, winSize } from './app/view.ts';
import { Animation, animationCache, AnimationFrame } from './assets/animation.ts';
import { spriteFrameCache } from './assets/frame-cache.ts';
import { loader } from './assets/loader.ts';
import { SpriteFrame } from './assets/sprite-frame.ts';
import { textureCache } from './assets/texture-cache.ts';
import { Texture2D } from './assets/texture.ts';
import * as affine from './base/affine.ts';
import { async } from './base/async.ts';
import { Class, expose } from './base/class.ts';
import * as colors from './base/color.ts';
import * as constants from './base/constants.ts';
import { EventHelper } from './base/emitter.ts';
import * as geometry from './base/geometry.ts';
import { path } from './base/path.ts';
import { pool } from './base/pool.ts';
import * as utilities from './base/utilities.ts';
import { inputManager } from './events/devices.ts';
import {
  Event,
  EventCustom,
  EventKeyboard,
  EventMouse,
  EventTouch,
  Touch,
} from './events/event.ts';
import { KEY } from './events/keys.ts';
import { EventListener, listenerClasses } from './events/listener.ts';
import { eventManager } from './events/manager.ts';
import * as layers from './nodes/layers.ts';
import { Node } from './nodes/node.ts';
import { Sprite, SpriteBatchNode } from './nodes/sprite.ts';
import { audioEngine } from './audio/audio-engine.ts';
import * as drawing from './drawing/index.ts';
import { MenuItem } from './menus/item.ts';
import * as labelItems from './menus/label-items.ts';
import { Menu } from './menus/menu.ts';
import * as spriteItems from './menus/sprite-items.ts';
import { MenuItemToggle } from './menus/toggle-item.ts';
import { Component } from './nodes/component.ts';
import { ParallaxNode } from './nodes/parallax.ts';
import { PhysicsSprite } from './nodes/physics-sprite.ts';
import { LabelAtlas, LabelBMFont } from './text/label-bitmap.ts';
import { FontDefinition, LabelTTF } from './text/label-ttf.ts';
import * as transitions from './transitions/index.ts';

const members = {
  ...constants,
  ...utilities,
  ...geometry,
  ...affine,
  ...colors,
  ...log,
  ...pixels,
  ...{ Class, EventHelper, async, path, pool },
  ...{ game, director, Director, Scheduler, LoaderScene, sys, configuration, contentScaleFactor },
  ...{ view, screen, winSize, visibleRect, ResolutionPolicy, ContainerStrategy, ContentStrategy },
  ...{ loader, textureCache, spriteFrameCache, animationCache },
  ...{ Texture2D, SpriteFrame, Animation, AnimationFrame },
  ...{ eventManager, inputManager, EventListener, KEY, Touch },
  ...listenerClasses,
  ...{ Event, EventCustom, EventKeyboard, EventMouse, EventTouch },
  ...actions,
  ...{ Node, Sprite, SpriteBatchNode },
  ...layers,
  ...{ ParallaxNode, PhysicsSprite, LabelTTF, FontDefinition, LabelBMFont, LabelAtlas },
  ...{ Menu, MenuItem, MenuItemToggle },
  ...labelItems,
  ...spriteItems,
  ...drawing,
  ...transitions,
  ...{ audioEngine, Component, ActionTweenDelegate: Class },
  // The names before 3.0 was final.
  ...{ NodeRGBA: Node, LayerRGBA: layers.Layer },
  /** Games set flags on it, to have the old engine sort again. */
  renderer: {} as Record<string, unknown>,
};

export const essentials = expose(members);
