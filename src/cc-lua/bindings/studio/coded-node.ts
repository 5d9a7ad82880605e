/**
 * Studio can publish a scene as Lua, which builds it call by call. Such a node gets the record that
 * one from a file has, so that the same code lays it out and animates it.
 */
import type * as copra from '../../../index.ts';
import type {
  AxisLayout,
  NodeData,
  SceneData,
  TimelineData,
} from '../../../studio/format/model.ts';
import { ComExtensionData } from '../../../studio/index.ts';
import { StudioScene } from '../../../studio/scene.ts';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

interface CodedData {
  actionTag: number;
  layout: readonly [AxisLayout, AxisLayout] | null;
  size: copra.SizeLike | null;
}

/** A scene with no file, in which a picture stands for itself. */
export class CodedScene extends StudioScene {
  constructor(timeline: TimelineData) {
    const root = { type: 'Node', children: [] };
    super('', { format: 2, root, timeline } as unknown as SceneData, new Map());
  }

  override fileOf(picture: unknown): never {
    return picture as never;
  }
}

const NO_SCENE = new CodedScene({ duration: 0, speed: 1, tracks: [], clips: [] });
let lastTag = 0;

export function newExtension(): ComExtensionData {
  const data = { actionTag: ++lastTag, customProperty: '', layout: null, size: null };
  return new ComExtensionData(NO_SCENE, data as unknown as NodeData);
}

export function extensionOf(node: copra.Node): ComExtensionData {
  if (!ComExtensionData.of(node)) node.addComponent(newExtension());
  return ComExtensionData.of(node)!;
}

/** The node's own, where a node from a file shares its record with the scene's other copies. */
export function ownDataOf(node: copra.Node): CodedData {
  const extension: Writable<ComExtensionData> = extensionOf(node);
  return (extension.data = { ...extension.data });
}
