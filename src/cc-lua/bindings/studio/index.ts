/** Cocos Studio: scenes, their timelines, and armatures. */
import { storeNameOf } from '../../../cc/assets/files.ts';
import { ArmatureAnimation } from '../../../cc/ccs/armature/animation.ts';
import * as ccs from '../../../cc/ccs/index.ts';
import { scenes } from '../../../cc/ccs/scenes.ts';
import { getDirector } from '../../../cc/app/current.ts';
import { ActionObject } from '../../../cc/ccs/action-manager.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import * as copra from '../../../index.ts';
import * as studio from '../../../studio/index.ts';
import { bind, lacking, needless } from '../bridge/definition.ts';
import { Component } from '../cc/components.ts';
import { Node } from '../cc/node.ts';
import { Ref } from '../cc/ref.ts';
import { Sprite } from '../cc/sprites.ts';
import { addSpriteFrames, inNextFrame } from '../cc/textures.ts';
import { newExtension } from './coded-node.ts';
import { LayoutComponent } from './layout-component.ts';
import { timelineClasses } from './timelines.ts';

function sceneIn(file: string): studio.StudioScene | undefined {
  const scene = copra.assets.find(scenes.loader, storeNameOf(file));
  if (!scene) warnOnce(`There is no scene ${file}.`);
  return scene;
}

/** @param onNode Hears of each node that is made. */
function createNode(file: string, onNode?: (node: copra.Node) => unknown): copra.Node | undefined {
  const scene = sceneIn(file);
  if (!scene) return undefined;
  // Games go on to use the frames of a scene's atlases.
  for (const atlas of scene.data.atlases) addSpriteFrames(atlas);
  const { node } = ccs.load(scene.name);
  const visit = (each: copra.Node): void => {
    each.getChildren().forEach(visit);
    if (each !== node) onNode?.(each);
  };
  if (onNode) visit(node);
  return node;
}

function createNodeWithVisibleSize(...args: Parameters<typeof createNode>): copra.Node | undefined {
  const node = createNode(...args);
  node?.setContentSize(getDirector().getVisibleSize());
  if (node) studio.doLayout(node);
  return node;
}

function createTimeline(file: string): ccs.ActionTimeline | undefined {
  const scene = sceneIn(file);
  return scene && new ccs.ActionTimeline(scene);
}

const loader = { createNode, createNodeWithVisibleSize, createTimeline };
const timelineCache = {
  createAction: createTimeline,
  createActionWithFlatBuffersFile: createTimeline,
  ...needless('removeAction', 'purge'),
};

/** How many armature files have been asked for, and how many of those before the present batch. */
const requests = { asked: 0, before: 0 };

/** The files are in memory, under their whole paths. */
const pathsOf = (names: unknown[]): [string] =>
  names.filter((name) => typeof name === 'string').map((name) => storeNameOf(name)) as [string];

/** @internal */
export const namespaces = {
  cc: {
    CSLoader: bind(Object.create(null) as Record<never, never>, null, {
      statics: { ...loader, ...needless('destroyInstance') },
      methods: { createNodeWithFlatBuffersFile: createNode },
    }),
  },
  ccui: { LayoutComponent },
  ccs: {
    ...timelineClasses,
    ComExtensionData: bind(studio.ComExtensionData, Component, {
      statics: { create: newExtension },
    }),
    ActionTimelineCache: bind(timelineCache, null, { statics: needless('destroyInstance') }),
    GUIReader: bind(ccs.uiReader, Ref, {
      statics: needless('destroyInstance'),
      methods: { widgetFromJsonFile: createNode, widgetFromBinaryFile: createNode },
    }),
    // Cocos's own Lua adds older names to it as it loads.
    SceneReader: bind(Object.create(null) as Record<never, never>, null),
    ActionObject: bind(ActionObject, Ref),
    ActionManagerEx: bind(ccs.actionManager, Ref, { statics: needless('destroyInstance') }),
    Armature: bind(ccs.Armature, Node),
    ArmatureAnimation: bind(ArmatureAnimation, Ref),
    BatchNode: bind(ccs.BatchNode, Node),
    Bone: bind(ccs.Bone, Node, { methods: lacking('removeDisplay', 'setBlendFunc') }),
    Skin: bind(ccs.Skin, Sprite),
    ArmatureDataManager: bind(ccs.armatureDataManager, Ref, {
      statics: { destroyInstance: () => ccs.armatureDataManager.clear() },
      methods: {
        addArmatureFileInfo(...names: string[]) {
          this.addArmatureFileInfo(...pathsOf(names));
        },
        addArmatureFileInfoAsync(...args: (string | ((share: number) => unknown))[]) {
          const progress = args.at(-1) as (share: number) => unknown;
          const asked = ++requests.asked;
          inNextFrame(() => {
            this.addArmatureFileInfo(...pathsOf(args));
            const share = (asked - requests.before) / (requests.asked - requests.before);
            if (share === 1) requests.before = asked;
            progress(share);
          });
        },
        removeArmatureFileInfo(file: string) {
          this.removeArmatureFileInfo(storeNameOf(file));
        },
      },
    }),
  },
};
