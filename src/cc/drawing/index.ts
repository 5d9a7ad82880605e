export { DrawNode } from './draw-node.ts';
export { MotionStreak } from './motion-streak.ts';
export * from './progress-timer.ts';
export { PhysicsDebugNode } from './physics-debug-node.ts';
