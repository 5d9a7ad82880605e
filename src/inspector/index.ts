/** @module copra/inspector */
export { inspect, type Inspector, type InspectorOptions } from './inspector.ts';
export { ControlPanel, type ControlValue } from './control-panel.ts';
