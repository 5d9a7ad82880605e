import type { Director } from '../director/director.ts';
import {
  type DrawCall,
  drawCallsOf,
  type TextureMemory,
  textureMemoryOf,
} from '../webgl/diagnostics.ts';
import { painterOf } from './painter-of.ts';

/** The last frame's draw calls, each with why it could not join the one before. Headless, none. */
export function readDrawCalls(director: Director): DrawCall[] {
  const painter = painterOf(director);
  return painter ? drawCallsOf(painter) : [];
}

/**
 * The pictures and targets that are on the GPU, largest first. Headless, none. The engine's own
 * data textures and buffers are not counted.
 */
export function readTextureMemory(director: Director): TextureMemory[] {
  const painter = painterOf(director);
  return painter ? textureMemoryOf(painter) : [];
}
