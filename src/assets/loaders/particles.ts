import { AssetError } from '../../formats/error.ts';
import type { ParticleConfig } from '../../formats/particle-designer/config.ts';
import { embeddedImage, particlesOf } from '../../formats/particle-designer/particles.ts';
import type { PlistDict } from '../../formats/plist/plist.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { FileEntry } from '../file-entry.ts';
import { baseName } from '../paths.ts';

const LENGTHS = [
  'startSize',
  'endSize',
  'speed',
  'radialAccel',
  'tangentialAccel',
  'startRadius',
  'endRadius',
] as const;
const POINTS = ['position', 'sourcePosition', 'posVar', 'gravity'] as const;

/** A loaded particle file. Spread it into an emitter's options to change some of it. */
export interface ParticleEffect extends ParticleConfig {
  /** Missing if the file neither names an image nor embeds one. */
  texture?: Texture2D;
}

export async function load(file: FileEntry): Promise<Readonly<ParticleEffect>> {
  const { textureFileName, textureImageData, ...config } = particlesOf(file.parsed as PlistDict);
  checkFactor(config.blendFunc.src, 'blendFuncSource');
  checkFactor(config.blendFunc.dst, 'blendFuncDestination');
  const texture = await (file.loadGivenImage() ??
    textureOf(file, textureFileName, textureImageData));
  // As in Cocos, the content scale factor leaves an emitter's lengths alone.
  return { ...inPoints(config, file.locator.variantResolutionOf(file.path) ?? 1), texture };
}

function inPoints(config: ParticleConfig, resolution: number): ParticleConfig {
  const scaled = { ...config };
  for (const key of LENGTHS) {
    const keepsStart = config[key] === -1 && (key === 'endSize' || key === 'endRadius');
    if (!keepsStart) scaled[key] /= resolution;
    scaled[`${key}Var`] /= resolution;
  }
  for (const key of POINTS)
    scaled[key] = { x: config[key].x / resolution, y: config[key].y / resolution };
  return scaled;
}

function checkFactor(factor: number, where: string): void {
  if (factor === 0 || factor === 1 || (factor >= 768 && factor <= 776)) return;
  throw new AssetError(`${factor} is no blend factor: expected 0, 1 or 768 to 776.`, where);
}

/** The image beside the file comes first: artists replace it, and the embedded one goes stale. */
async function textureOf(
  file: FileEntry,
  path: string,
  embedded: string | Uint8Array,
): Promise<Texture2D | undefined> {
  const name = baseName(path);
  try {
    if (name) return await file.loadTexture(name);
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    if (embedded.length === 0) {
      const reason = `no image is embedded, and "${name}" did not load: ${error.reason}`;
      throw new AssetError(reason, 'textureFileName', { cause: error });
    }
  }
  return embedded.length > 0 ? file.makeTexture(embeddedImage(embedded)) : undefined;
}
