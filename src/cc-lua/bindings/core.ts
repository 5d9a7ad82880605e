/** The classes that every game gets. */
import { actionClasses } from './cc/actions.ts';
import { Camera } from './cc/camera.ts';
import { Component } from './cc/components.ts';
import { directorClasses } from './cc/director.ts';
import { DrawNode } from './cc/draw-node.ts';
import { effectClasses } from './cc/effects.ts';
import { eventClasses } from './cc/events.ts';
import { extensionClasses } from './cc/extensions.ts';
import { labelClasses } from './cc/labels.ts';
import { layerClasses } from './cc/layers.ts';
import { menuClasses } from './cc/menus.ts';
import { particleClasses } from './cc/particles.ts';
import { programClasses } from './cc/programs.ts';
import { spriteClasses } from './cc/sprites.ts';
import { textureClasses } from './cc/textures.ts';
import { tileMapClasses } from './cc/tilemap.ts';
import { widgetClasses } from './ccui/index.ts';

/** @internal */
export const namespaces = {
  cc: {
    ...{ ...spriteClasses, ...layerClasses, ...labelClasses, ...menuClasses, Camera, DrawNode },
    ...{ ...directorClasses, ...eventClasses, ...actionClasses, ...textureClasses },
    ...{ ...effectClasses, ...programClasses, ...particleClasses, ...tileMapClasses },
    ...{ ...extensionClasses, Component },
  },
  ccui: widgetClasses,
};
