/** `ccs`: the files of Cocos Studio. */
export { ComAudio, ComExtensionData } from '../../studio/index.ts';
export { actionManager } from './action-manager.ts';
export { ActionTimeline, AnimationInfo } from './action-timeline.ts';
export { ArmatureAnimation, MovementEventType } from './armature/animation.ts';
export { Armature, BatchNode } from './armature/armature.ts';
export { Bone, Skin } from './armature/bone.ts';
export { armatureDataManager } from './armature/data-manager.ts';
export { actionTimelineCache, csLoader, load, loadWithVisibleSize, uiReader } from './load.ts';
export { Class } from '../base/class.ts';
