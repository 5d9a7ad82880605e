/** @module copra/inspector */
export { inspect, type Inspector, type InspectorOptions } from './inspector.ts';
