export { Mesh } from './mesh.ts';
export { type FramePolygon, PolygonInfo } from './polygon-info.ts';
export { QuadRun } from './quad-run.ts';
