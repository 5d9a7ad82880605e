import { game } from './game.ts';

/** The least that WebGL2 allows, which is what a headless game is told. */
const LEAST = { MAX_TEXTURE_SIZE: 2048, MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32 };

function limitOf(name: keyof typeof LEAST): number {
  const gl = game.canvas?.getContext('webgl');
  return gl ? (gl.getParameter(gl[name]) as number) : LEAST[name];
}

const values = new Map<string, unknown>();

/** What the device can draw, and values of the game's own. */
export const configuration = {
  getMaxTextureSize: (): number => limitOf('MAX_TEXTURE_SIZE'),
  getMaxTextureUnits: (): number => limitOf('MAX_COMBINED_TEXTURE_IMAGE_UNITS'),
  supportsNPOT: (): boolean => true,
  supportsPVRTC: (): boolean => false,
  supportsETC: (): boolean => false,
  supportsS3TC: (): boolean => false,
  getValue: (key: string, otherwise?: unknown): unknown => values.get(key) ?? otherwise,
  setValue: (key: string, value: unknown): void => void values.set(key, value),
  gatherGPUInfo(): void {},
  dumpInfo(): void {},
};
