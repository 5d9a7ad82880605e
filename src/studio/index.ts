/**
 * Scenes and timelines from Cocos Studio.
 * @module copra/studio
 */
export type { BuildOptions, NodeClasses } from './build/builder.ts';
export { ComAudio } from './com-audio.ts';
export { ComExtensionData } from './com-extension-data.ts';
export { CSLoader, type CSLoaderOptions } from './cs-loader.ts';
export type {
  AnimationInfo,
  FileReference,
  Key,
  NodeData,
  NodeType,
  SceneData,
  TimelineData,
} from './format/model.ts';
export { parseScene } from './format/parse.ts';
export { doLayout } from './layout.ts';
export type { StudioScene } from './scene.ts';
export { Track } from './timeline/track.ts';
export { ActionTimeline, type EventFrame } from './timeline/action-timeline.ts';
