export { LoadingScene, type LoadingSceneOptions } from './loading-scene.ts';
