/**
 * Tools for a running game: the inspector, and a panel of sliders and switches.
 * @module copra/inspector
 */
export { inspect, type Inspector, type InspectorOptions } from './inspector.ts';
export { ControlPanel, type ControlValue } from './control-panel.ts';
