export { Component } from './component.ts';
export type { Geometry } from './geometry.ts';
export type { Gesture, GestureEvent } from './gesture.ts';
export { Layer } from './layer.ts';
export { Node } from './node.ts';
export type { Renderer } from './renderer.ts';
export { Scene } from './scene.ts';
export type { NodeScope } from './scope.ts';
export type { ScriptEvent, ScriptHandler } from './script.ts';
