import * as copra from '../../index.ts';
import * as studio from '../../studio/index.ts';
import { director } from '../app/director.ts';
import { storeNameOf } from '../assets/files.ts';
import { make } from '../base/class.ts';
import { type Size, size } from '../base/geometry.ts';
import { leniently, warnOnce } from '../lenient/warn.ts';
import { Node } from '../nodes/node.ts';
import { noteActions } from './action-manager.ts';
import { ActionTimeline } from './action-timeline.ts';
import { scenes } from './scenes.ts';

export interface Loaded {
  node: Node;
  /** Null for a file of Studio 1.x, whose animations are in `ccs.actionManager`. */
  action: ActionTimeline | null;
}

/** For each custom widget of 1.x, what hands it the properties that the editor saved. */
const customReaders = new Map<string, (widget: copra.Node, properties: unknown) => unknown>();

function sceneOf(file: string): studio.StudioScene | undefined {
  const scene = copra.assets.find(scenes.loader, storeNameOf(file));
  if (!scene) warnOnce(`ccs.load: ${file} was not preloaded, or is no scene.`);
  return scene;
}

/** Builds a preloaded file. Its pictures are found without the folder that games may give as well. */
export function load(file: string, _folder?: string): Loaded {
  const scene = sceneOf(file);
  if (!scene) return { node: make(Node), action: null };
  const node = scenes.createNode(scene.name) as Node;
  if (scene.data.format === 1) {
    noteActions(node, scene);
    if (customReaders.size > 0) readCustomWidgets(node);
    return { node, action: null };
  }
  fixTextSizes(node);
  const action = new ActionTimeline(scene);
  action.setTag(node.getTag());
  return { node, action };
}

export function loadWithVisibleSize(file: string, folder?: string): Loaded {
  const loaded = load(file, folder);
  loaded.node.setContentSize(director.getVisibleSize());
  studio.doLayout(loaded.node);
  return loaded;
}

/** In the old engine a text keeps its box as its string changes, and games are laid out for that. */
function fixTextSizes(node: copra.Node): void {
  const data = studio.ComExtensionData.of(node)?.data;
  if (data?.type === 'Text' && !data.size) {
    // A wider font than the editor's must not make it wrap.
    const [saved, { width, height }] = [data.savedSize, node.getContentSize()];
    node.setContentSize(Math.max(saved.width, Math.ceil(width)), Math.max(saved.height, height));
  }
  for (const child of node.getChildren()) fixTextSizes(child);
}

function readCustomWidgets(node: copra.Node): void {
  const { customClass = '', customProperty } = studio.ComExtensionData.of(node)?.data ?? {};
  customReaders.get(customClass)?.(
    node,
    leniently(() => JSON.parse(customProperty || '{}')),
  );
  for (const child of node.getChildren()) readCustomWidgets(child);
}

export const csLoader = {
  createNode: (file: string): Node => load(file).node,

  // A file's pictures are always found from its own folder.
  setRecordJsonPath(_records: boolean): void {},
  setRecordProtocolBuffersPath(_records: boolean): void {},
};

export const actionTimelineCache = {
  createAction(file: string): ActionTimeline | null {
    const scene = sceneOf(file);
    return scene ? new ActionTimeline(scene) : null;
  },
};

export const uiReader = {
  widgetFromJsonFile: (file: string): Node => load(file).node,

  getFileDesignSize(file: string): Size {
    return size(sceneOf(file)?.data.root.size ?? copra.Size.ZERO);
  },

  /** @param read Is given the class's name, each such widget, and its custom properties. */
  registerTypeAndCallBack(
    name: string,
    Widget: new () => copra.Node,
    reader: unknown,
    read: (name: string, widget: copra.Node, properties: unknown) => unknown,
  ): void {
    scenes.registerClass(name, Widget);
    customReaders.set(name, (widget, properties) => read.call(reader, name, widget, properties));
  },

  clear(): void {},
};
