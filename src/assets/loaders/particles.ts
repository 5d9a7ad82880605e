import { AssetError } from '../../formats/error.ts';
import type { ParticleConfig } from '../../formats/particle-designer/config.ts';
import { embeddedImage, particlesOf } from '../../formats/particle-designer/particles.ts';
import type { PlistDict } from '../../formats/plist/plist.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { Entry } from '../entry.ts';
import { baseName } from '../paths.ts';

/** A loaded particle file. Spread it into an emitter's options to change some of it. */
export interface ParticleEffect extends ParticleConfig {
  /** Missing if the file neither names an image nor embeds one. */
  texture?: Texture2D;
}

export async function load(file: Entry): Promise<Readonly<ParticleEffect>> {
  const { textureFileName, textureImageData, ...config } = particlesOf(file.parsed as PlistDict);
  checkFactor(config.blendFunc.src, 'blendFuncSource');
  checkFactor(config.blendFunc.dst, 'blendFuncDestination');
  const texture = await (file.loadGivenImage() ??
    textureOf(file, textureFileName, textureImageData));
  return { ...config, texture };
}

function checkFactor(factor: number, where: string): void {
  if (factor === 0 || factor === 1 || (factor >= 768 && factor <= 776)) return;
  throw new AssetError(`${factor} is no blend factor: expected 0, 1 or 768 to 776.`, where);
}

/** The image beside the file comes first: artists replace it, and the embedded one goes stale. */
async function textureOf(
  file: Entry,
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
